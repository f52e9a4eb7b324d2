import { ContentError, Report, type Diagnostic } from '../core/diagnostics/report.ts';
import { playersFor } from '../project/game/game.ts';
import { loadProject } from '../project/game/project.ts';
import { SIDES } from '../impose/sheet.ts';
import { compose } from '../pipeline/compose.ts';
import { kitEdition, translatable } from '../project/game/job.ts';
import { collectDiagnostics, drawJob } from '../pipeline/draw.ts';
import { printSettings } from '../project/print-settings.ts';
import { checkRules } from '../rules/check.ts';
import { auditLocale } from '../i18n/translation/audit.ts';
import { languagesIn } from '../i18n/translation/find.ts';
import { openLocale } from '../i18n/translation/locale.ts';
import type { BuildOptions } from './build.ts';

/** Each of `players`, `paper` and `lang` narrows the check to one. */
export type CheckOptions = Pick<BuildOptions, 'game' | 'players' | 'paper' | 'lang'>;

export interface CheckResult {
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  readonly checked: { game: string; players: number[]; papers: string[]; languages: string[] };
}

const USUAL_PAPERS = ['a4', 'letter'];

async function checkAll(options: CheckOptions, checked: CheckResult['checked'], report: Report): Promise<void> {
  const papers = (options.paper === undefined ? USUAL_PAPERS : [options.paper]).map((paper) =>
    printSettings({ paper }),
  );
  const project = loadProject(options.game, report);
  const { folders, manifest } = project;
  const subject = translatable(project, folders, manifest.value.language, report);
  checked.game = folders.name;
  checked.players = options.players === undefined ? [...project.playerCounts] : [playersFor(project, options.players)];
  checked.papers = papers.map(({ paper }) => paper.name);
  for (const players of checked.players) checkRules(project.rules, players, report);

  const printed = new Set<string>();
  for (const lang of options.lang === undefined
    ? new Set([subject.language, ...languagesIn(folders.content)])
    : [options.lang]) {
    const locale = openLocale(subject, lang, report);
    checked.languages.push(locale.name);
    auditLocale(locale, subject.sources, 'check', report);
    for (const players of checked.players) {
      for (const settings of papers) {
        const composed = await compose(
          { ...kitEdition(project, { ...settings, players, locale, selection: {} }, report), printed },
          report,
        );
        drawJob(composed);
        collectDiagnostics(composed, report);
      }
    }
  }
  if (options.players !== undefined || !report.ok) return;
  // Words under a key that no template names would be lost in silence. Those for other --sides are not.
  const named = new Set([...project.design.templates.mentioned, ...SIDES]);
  for (const { phrase, names } of subject.sources()) {
    if (printed.has(phrase.key!) || ['common', 'game'].includes(names[0]!) || named.has(names.at(-1)!)) continue;
    const hint = 'check its key against the templates, or remove it';
    report.warning({ message: `"${phrase.key}" is never printed`, hint, at: phrase.at });
  }
}

/** Lays the kit out for every player count, paper and language, and writes nothing. */
export async function check(options: CheckOptions = {}): Promise<CheckResult> {
  const report = new Report();
  const checked = { game: '', players: [], papers: [], languages: [] };
  try {
    await checkAll(options, checked, report);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    report.include(error.diagnostics);
  }
  return { ok: report.ok, diagnostics: report.diagnostics, checked };
}
