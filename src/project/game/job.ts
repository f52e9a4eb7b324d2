// A game's kit, for one player count and one language.
import { UsageError, Report } from '../../core/diagnostics/report.ts';
import type { Host } from '../../core/host.ts';
import type { BuildOptions } from '../../options/commands.ts';
import { checkRules } from '../../rules/check.ts';
import type { Settled } from '../../rules/model.ts';
import { viewRules } from '../../rules/view.ts';
import { type Fill, readFill, playersIn, choicesIn } from '../fill/fill-file.ts';
import { Filler } from '../fill/filler.ts';
import { type JobSpec, baseSpec, type Job } from '../job.ts';
import type { PrintSettings } from '../print-settings.ts';
import { type Wording, openWording } from '../wording.ts';
import { playersFor } from './game.ts';
import { locateGame } from './locate.ts';
import { type Project, loadProject } from './project.ts';

interface KitChoices extends Pick<JobSpec, 'settings' | 'selection'> {
  readonly players: number;
  readonly wording: Wording;
  readonly fill?: Fill | undefined;
  readonly settled?: Settled | undefined;
}

export function kitSpec(project: Project, choices: KitChoices, report: Report): JobSpec {
  const { players, wording, selection, fill, settled } = choices;
  const rules = viewRules(project.rules, players, settled);
  const values = { players, ...rules.roles, ...rules.values };
  const spec = baseSpec({ ...project, ...choices, values }, report);
  const filler = fill && new Filler(fill, spec.language, report);
  filler?.take('players');
  return {
    ...spec,
    data: { ...spec.data, players, rules, translation: { credit: wording.locale.credit ?? null } },
    title: (spec.data['game'] as { title: unknown }).title,
    filler,
    selection,
  };
}

export async function kitJob(
  host: Host,
  options: BuildOptions,
  settings: PrintSettings,
  report: Report,
): Promise<Job<{ players: number }>> {
  const { only = [], copies } = options;
  const project = loadProject(locateGame(host, options.game), report);
  const { folders, manifest, parts } = project;
  const fill = options.fill === undefined ? undefined : readFill(options.fill, folders, report);
  const players = playersFor(project, options.players ?? (fill && playersIn(fill, project.playerCounts, report)));
  const settled = fill && choicesIn(fill, project.rules, players, report);
  const wording = openWording(host, project, options.lang, report);
  checkRules(project.rules, players, report, settled);
  if (settings.sheetSettings.tile && parts.length > 1 && only.length === 0) {
    const hint = `add --only with one of: ${parts.map(({ id }) => id).join(', ')}`;
    throw new UsageError('--tile would spread every page of the kit over several sheets', hint);
  }
  let spec = kitSpec(project, { settings, players, wording, fill, settled, selection: { only, copies } }, report);
  if (fill) spec = (await import('../land/filled.ts')).withFilledLand(spec, fill, project, players, report);
  const name = [
    folders.name,
    `${players}p`,
    settings.paper.name,
    wording.locale.name,
    ...(fill ? [fill.name] : []),
    ...only,
  ];
  return { spec, wording, name: name.join('-'), author: manifest.value.author, facts: { players } };
}
