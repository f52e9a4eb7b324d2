import { checkPictures } from '../art/pictures/damage.ts';
import { type Diagnostic, ContentError, UsageError, Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { Memo } from '../core/memo.ts';
import { auditLocale } from '../i18n/translation/audit.ts';
import { languagesIn } from '../i18n/translation/find.ts';
import { SIDES } from '../impose/sheet.ts';
// `check` runs the jobs that the other commands would, and writes nothing.
import { checkOptions } from '../options/check-options.ts';
import type { CheckOptions, JobRequest } from '../options/commands.ts';
import { type LaidOutJob, layOutJob } from '../pipeline/lay-out.ts';
import { checkSafeZone } from '../pipeline/safe-zone.ts';
import { exampleJobs, allows } from '../project/fill/examples.ts';
import { playersFor } from '../project/game/game.ts';
import { locateGame } from '../project/game/locate.ts';
import { loadProject, hasMap } from '../project/game/project.ts';
import type { JobSpec } from '../project/job.ts';
import { paperNamed } from '../project/paper.ts';
import { type Wording, openWording } from '../project/wording.ts';

export interface CheckResult {
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  readonly checked: { game: string; players: number[]; papers: string[]; languages: string[]; options: string[] };
}

const USUAL_PAPERS = ['a4', 'letter'];

/** Whatever would stop the command is an error in the report. */
async function tryJob(host: Host, request: JobRequest, outer: Report): Promise<LaidOutJob | undefined> {
  // A report of its own, since errors in other jobs must not cut this one short.
  const report = new Report();
  try {
    const job = await layOutJob(host, request, report);
    await checkPictures(job.composed.art.pictures(), host.pixels.atOnce, report);
    // It stops only --format press, which a game may never need.
    if (report.ok) await checkSafeZone(job.composed, 'warning', report);
    return job;
  } catch (error) {
    if (error instanceof ContentError) report.include(error.diagnostics);
    else if (error instanceof UsageError) report.error({ message: error.message, hint: error.hint, at: undefined });
    else throw error;
    return undefined;
  } finally {
    outer.absorb(report);
  }
}

/** Words under a key that no template names would be lost in silence. Those for other --sides are not. */
function warnOfUnprinted({ locale }: Wording, jobs: readonly JobSpec[], report: Report): void {
  const named = new Set([...jobs.flatMap(({ mentioned }) => [...mentioned]), ...SIDES]);
  for (const { phrase, names, offered } of locale.sources()) {
    if (offered === 'if printed') continue;
    if (['common', 'game'].includes(names[0]!) || named.has(names.at(-1)!)) continue;
    if (jobs.some(({ printed }) => printed.has(phrase.key!))) continue;
    const hint = 'check its key against the templates, or remove it';
    report.warning({ message: `"${phrase.key}" is never printed`, hint, at: phrase.at });
  }
}

async function checkAll(
  host: Host,
  options: CheckOptions,
  checked: CheckResult['checked'],
  report: Report,
): Promise<void> {
  const { game } = options;
  checked.papers = (options.paper === undefined ? USUAL_PAPERS : [options.paper]).map(
    (paper) => paperNamed(paper).name,
  );
  const project = loadProject(locateGame(host, game), report, options.with);
  const { folders, manifest } = project;
  checked.game = folders.name;
  checked.players = options.players === undefined ? [...project.playerCounts] : [playersFor(project, options.players)];
  const languages =
    options.lang === undefined ? new Set([manifest.value.language, ...languagesIn(folders.content)]) : [options.lang];
  checked.options = [...(options.with ?? Object.keys(project.options))];
  // Not every set of options: there may be very many, and some may exclude each other.
  const optionSets = options.with ? [options.with] : [[], ...checked.options.map((id) => [id])];

  const specs: JobSpec[] = [];
  let wording: Wording | undefined;
  for (const lang of languages) {
    wording = openWording(host, project, lang, report);
    checked.languages.push(wording.locale.name);
    // Trying an example at every table in every language would take minutes.
    const first = checked.languages.length === 1;
    const kits = optionSets.flatMap((set, index) =>
      [
        ...checked.players.map((players) => ({ players })),
        ...(first || index === 0 ? exampleJobs(project, first) : []),
      ].flatMap((kit) => (allows(manifest, set, kit) ? { ...kit, with: set } : [])),
    );
    for (const paper of checked.papers) {
      const shared = { game, lang, paper };
      const requests: JobRequest[] = [
        ...kits.map((kit) => ({ command: 'build', ...shared, ...kit }) as const),
        ...(hasMap(project) ? [{ command: 'map', ...shared } as const] : []),
      ];
      for (const request of requests) {
        const job = await tryJob(host, request, report);
        if (job) specs.push(job.spec);
      }
    }
    auditLocale(wording.locale, report, new Set(specs.flatMap(({ printed }) => [...printed])));
  }
  if (options.players === undefined && !options.with && report.ok) warnOfUnprinted(wording!, specs, report);
}

export async function check(host: Host, options?: CheckOptions): Promise<CheckResult> {
  const report = new Report();
  const checked = { game: '', players: [], papers: [], languages: [], options: [] };
  try {
    // The jobs share most of their files, and many of their pages.
    await checkAll(new Memo(host).host, checkOptions('check', options), checked, report);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    report.include(error.diagnostics);
  }
  return { ok: report.ok, diagnostics: report.diagnostics, checked };
}
