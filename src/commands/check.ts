// `check` runs the jobs that the other commands would, and writes nothing.
import { ContentError, Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { Memo } from '../core/memo.ts';
import { SIDES } from '../impose/sheet.ts';
import { checkOptions } from '../options/check-options.ts';
import type { CheckOptions } from '../options/commands.ts';
import type { CheckResult } from '../options/results.ts';
import { type Wording, openWording } from '../project/wording.ts';
import { type LanguageChecked, planCheck, checkLanguages } from './check-languages.ts';

/** Words under a key that no template names would be lost in silence. Those for other --sides are not. */
function warnOfUnprinted({ locale }: Wording, results: readonly LanguageChecked[], report: Report): void {
  const named = new Set([...results.flatMap(({ mentioned }) => mentioned), ...SIDES]);
  const printed = new Set(results.flatMap((result) => result.printed));
  for (const { phrase, names, offered } of locale.sources()) {
    if (offered === 'if printed') continue;
    if (['common', 'game'].includes(names[0]!) || named.has(names.at(-1)!)) continue;
    if (printed.has(phrase.key!)) continue;
    const hint = 'check its key against the templates, or remove it';
    report.warning({ message: `"${phrase.key}" is never printed`, hint, at: phrase.at });
  }
}

/** Starts other threads on the same check. `taken` is shared with them. */
export type Sharing = (languages: number) => { taken: Int32Array; done: Promise<LanguageChecked[]> };

const alone: Sharing = () => ({ taken: new Int32Array(1), done: Promise.resolve([]) });

export async function check(given: Host, asked?: CheckOptions, share = alone): Promise<CheckResult> {
  // The jobs share most of their files, and many of their pages.
  const { host } = new Memo(given);
  const options = checkOptions('check', asked);
  const report = new Report();
  let checked: CheckResult['checked'] = { game: '', players: [], papers: [], languages: [], options: [] };
  try {
    const plan = planCheck(host, options, report);
    const { project, players, papers } = plan;
    const { taken, done } = share(plan.languages.length);
    const results = (await Promise.all([checkLanguages(host, plan, taken), done]))
      .flat()
      .sort((a, b) => a.index - b.index);
    for (const { findings } of results) report.include(findings);
    const languages = results.flatMap(({ name }) => name ?? []);
    checked = {
      game: project.folders.name,
      players,
      papers,
      languages,
      options: [...(options.with ?? Object.keys(project.options))],
    };
    if (options.players === undefined && !options.with && report.ok)
      warnOfUnprinted(openWording(host, project, plan.languages[0], report), results, report);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    report.include(error.diagnostics);
  }
  return { ok: report.ok, diagnostics: report.diagnostics, checked };
}
