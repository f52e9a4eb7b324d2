// A game's kit, for one player count and one language.
import { UsageError, Report } from '../../core/diagnostics/report.ts';
import type { Host } from '../../core/host.ts';
import type { BuildOptions } from '../../options/commands.ts';
import { checkRules } from '../../rules/check.ts';
import { scopeOf, setupFor, type Settled } from '../../rules/model.ts';
import { viewRules } from '../../rules/view.ts';
import { playersInWords } from '../../rules/words.ts';
import { applyConstraints, constraintsOf, fieldsOf } from '../fill/constraints.ts';
import { type Fill, choicesIn } from '../fill/fill-file.ts';
import { Filler } from '../fill/filler.ts';
import { openFill } from '../fill/open-fill.ts';
import { filledSecrets, warnOfSecrets, withoutSecrets } from '../fill/secrets.ts';
import { translatableFill } from '../fill/strings.ts';
import { type JobSpec, baseSpec, type Job } from '../job.ts';
import type { PrintSettings } from '../print-settings.ts';
import { parsePages, type Selection } from '../selection.ts';
import { type Wording, openWording, auditedLocale } from '../wording.ts';
import { holds } from './conditions.ts';
import { handoutsOf, type Handout } from './handouts.ts';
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
  const { manifest, options } = project;
  const rules = viewRules(project.rules, players, settled);
  const values = scopeOf(setupFor(project.rules, players));
  const parts = project.parts.filter(({ id }) =>
    holds(manifest.value.parts[id]!.when, manifest.at(['parts', id, 'when']), values, report),
  );
  if (parts.length === 0)
    report.fail({
      message: `no part is printed for ${playersInWords(players)}`,
      hint: 'loosen the "when" of one',
      at: manifest.keyAt(['parts']),
    });
  const ownTranslation = wording.locale.folder && !wording.locale.folder.packaged;
  const fontFolder = project.folders.bundled && !ownTranslation && !fill?.folder.packaged ? fill?.folder : undefined;
  const spec = baseSpec({ ...project, ...choices, parts, values, fontFolder }, report);
  const filler = fill && new Filler(fill, spec, report);
  filler?.take('players');
  return {
    ...spec,
    data: { ...spec.data, players, rules, translation: { credit: wording.locale.credit ?? null } },
    title: (spec.data['game'] as { title: unknown }).title,
    options,
    filler,
    selection,
  };
}

function checkTogether({ parts, manifest }: Project, options: BuildOptions): void {
  const { only = [], pages, handouts, split, tile } = options;
  if (tile !== undefined && pages !== undefined)
    throw new UsageError('--pages counts whole pages, and --tile cuts them up', 'name the part with --only instead');
  if (tile !== undefined && parts.length > 1 && only.length === 0) {
    const hint = `add --only with one of: ${parts.map(({ id }) => id).join(', ')}`;
    throw new UsageError('--tile would spread every page of the kit over several sheets', hint);
  }
  if (handouts && split)
    throw new UsageError('--handouts and --split each divide the kit their own way', 'leave out one of the two');
  if (handouts && !manifest.value.handouts)
    throw new UsageError(
      'this game does not say who holds which pages',
      'leave out --handouts, or add "handouts" to its game.yaml',
    );
}

function selectionOf(
  { only, copies, pages, since, handouts: divided }: BuildOptions,
  handouts: readonly Handout[],
): Selection {
  return {
    only,
    copies,
    since,
    pages: pages === undefined ? undefined : parsePages(String(pages)),
    handouts: divided ? handouts : undefined,
  };
}

/** The kit that everyone may see, and with it one for each holder whose secrets the fill file gives. */
async function specWithSecrets(
  project: Project,
  choices: Omit<KitChoices, 'selection'>,
  options: BuildOptions,
  report: Report,
): Promise<JobSpec> {
  const { players, fill: written } = choices;
  const setup = setupFor(project.rules, players);
  const handouts = handoutsOf(project.manifest, setup, report);
  const constraints = constraintsOf(project.manifest, setup, report);
  const selection = selectionOf(options, handouts);
  const whole = written && applyConstraints(written, constraints, report);
  checkRules(project.rules, players, report, whole && choicesIn(whole, project.rules, players, report));
  const declared = { handouts, constrained: constraints.flatMap(fieldsOf) };
  if (!whole) return { ...kitSpec(project, { ...choices, selection }, report), ...declared };

  const { withFilledLand } = await import('../land/filled.ts');
  const specFor = (reader?: Handout): JobSpec => {
    const others = handouts.filter((handout) => handout !== reader);
    // What follows from a secret would give it away, and what follows from open values may be a secret itself.
    const fill = withoutSecrets(applyConstraints(withoutSecrets(written, others), constraints, report), others);
    const settled = choicesIn(fill, project.rules, players, report);
    return withFilledLand(
      kitSpec(project, { ...choices, selection, fill, settled }, report),
      fill,
      project,
      players,
      report,
    );
  };
  const confided = handouts.filter((handout) => filledSecrets(whole, handout).length > 0);
  if (!options.handouts) for (const handout of confided) warnOfSecrets(whole, handout, report);
  return {
    ...specFor(),
    ...declared,
    withSecrets: new Map(confided.map((handout) => [handout.holder, specFor(handout)])),
  };
}

export async function kitJob(
  host: Host,
  options: BuildOptions,
  settings: PrintSettings,
  report: Report,
): Promise<Job<{ players: number }>> {
  const project = loadProject(locateGame(host, options.game), report, options.with);
  checkTogether(project, options);
  const { players, fill: opened, written } = openFill(project, options, report);
  const ofGame = openWording(host, project, options.lang, report);
  const own = written && !written.isExample && translatableFill(written, project.manifest.value.language);
  const fillLocale = own && options.lang !== undefined ? auditedLocale(own, ofGame.locale.name, report) : undefined;
  const wording = { ...ofGame, fillLocale };
  const fill = opened && { ...opened, locale: opened.isExample ? ofGame.locale : fillLocale };
  const spec = await specWithSecrets(project, { settings, players, wording, fill }, options, report);
  const pages = spec.selection.pages?.map(({ from, to }) => (from === to ? from : `${from}-${to}`));
  const name = [
    project.folders.name,
    `${players}p`,
    settings.paper.name,
    wording.locale.name,
    ...Object.keys(project.options).filter((id) => project.options[id]),
    ...(fill ? [fill.name] : []),
    ...(options.only ?? []),
    ...(pages ? ['pages', pages.join('_')] : []),
  ];
  return { spec, wording, name: name.join('-'), author: project.manifest.value.author, facts: { players } };
}
