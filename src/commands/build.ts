import { Report, UsageError } from '../core/diagnostics/report.ts';
import { choicesIn, playersIn, readFill } from '../project/fill/fill-file.ts';
import { playersFor } from '../project/game/game.ts';
import { loadProject } from '../project/game/project.ts';
import { compose, type JobSpec } from '../pipeline/compose.ts';
import { kitEdition, translatable } from '../project/game/job.ts';
import { printSettings, type PrintOptions, type PrintSettings } from '../project/print-settings.ts';
import { publish, type Published } from '../pipeline/publish.ts';
import { checkRules } from '../rules/check.ts';
import { auditLocale, fallbacks } from '../i18n/translation/audit.ts';
import { openLocale } from '../i18n/translation/locale.ts';

export interface BuildOptions extends PrintOptions {
  /** A bundled game's name, or a folder. Default: the game in the current folder, or else the default game. */
  game?: string | undefined;
  /** Default: the game's largest count. */
  players?: number | undefined;
  /** A language tag, or a translation file. */
  lang?: string | undefined;
  /** Parts, or items of them: `['cards', 'sheets/first']`. */
  only?: readonly string[] | undefined;
  copies?: Readonly<Record<string, number>> | undefined;
  /** A YAML file of values for the kit's fields, or the name of one of the game's examples. */
  fill?: string | undefined;
  /** One file for each part. */
  split?: boolean | undefined;
}

export interface BuildResult extends Published {
  readonly players: number;
  readonly language: string;
  /** How many printed strings came from each other language. */
  readonly fellBack: Readonly<Record<string, number>>;
}

/** Writes a game's kit. Throws a ContentError or a UsageError, and then writes nothing. */
export async function build(options: BuildOptions = {}): Promise<BuildResult> {
  const settings = printSettings(options);
  const report = new Report();
  const project = loadProject(options.game, report);
  const { folders, manifest } = project;
  const fill = options.fill === undefined ? undefined : readFill(options.fill, folders, report);
  const players = playersFor(project, options.players ?? (fill && playersIn(fill, project.playerCounts, report)));
  const settled = fill && choicesIn(fill, project.rules, players, report);
  const subject = translatable(project, folders, manifest.value.language, report);
  const locale = openLocale(subject, options.lang, report);
  auditLocale(locale, subject.sources, 'build', report);
  checkRules(project.rules, players, report, settled);

  const { only = [], copies, split } = options;
  async function editionFor(
    { paper, sheetSettings }: Pick<PrintSettings, 'paper' | 'sheetSettings'>,
    own: Report,
  ): Promise<JobSpec> {
    const kit = kitEdition(
      project,
      { paper, sheetSettings, players, locale, fill, settled, selection: { only, copies } },
      own,
    );
    return fill ? (await import('../project/land/filled.ts')).withFilledLand(kit, fill, project, players, own) : kit;
  }
  let { sheetSettings } = settings;
  if (sheetSettings.tile && project.parts.length > 1) {
    if (only.length === 0) {
      const hint = `add --only with one of: ${project.parts.map(({ id }) => id).join(', ')}`;
      throw new UsageError('--tile would spread every page of the kit over several sheets', hint);
    }
    const aside = new Report(report);
    const { pagination } = await compose(
      await editionFor(printSettings({ ...options, tile: undefined }), aside),
      aside,
    );
    sheetSettings = { ...sheetSettings, anchors: pagination.anchors };
  }
  const spec = await editionFor({ ...settings, sheetSettings }, report);
  const name = [
    folders.name,
    `${players}p`,
    settings.paper.name,
    locale.name,
    ...(fill ? [fill.name] : []),
    ...only,
  ].join('-');
  const published = await publish(
    await compose(spec, report),
    { ...settings, name, split, author: manifest.value.author },
    report,
  );
  return {
    ...published,
    players,
    language: locale.name,
    fellBack: fallbacks(locale, subject.sources, spec.printed),
  };
}
