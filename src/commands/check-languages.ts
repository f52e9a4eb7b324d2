// The jobs that `check` tries, one language at a time, so that several threads can share them.
import { checkPictures } from '../art/pictures/damage.ts';
import type { Finding } from '../core/diagnostics/causes.ts';
import { ContentError, UsageError, Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { auditLocale } from '../i18n/translation/audit.ts';
import { languagesIn } from '../i18n/translation/find.ts';
import type { CheckOptions, JobRequest } from '../options/commands.ts';
import { type LaidOutJob, layOutJob } from '../pipeline/lay-out.ts';
import { checkSafeZone } from '../pipeline/safe-zone.ts';
import { exampleJobs, allows } from '../project/fill/examples.ts';
import { playersFor } from '../project/game/game.ts';
import { locateGame } from '../project/game/locate.ts';
import { loadProject, hasMap, type Project } from '../project/game/project.ts';
import type { JobSpec } from '../project/job.ts';
import { paperNamed } from '../project/paper.ts';
import { openWording } from '../project/wording.ts';

const USUAL_PAPERS = ['a4', 'letter'];

export interface CheckPlan {
  readonly project: Project;
  readonly options: CheckOptions;
  readonly papers: string[];
  readonly players: number[];
  readonly languages: string[];
}

/** Plain data, so that it can pass between threads. */
export interface LanguageChecked {
  readonly index: number;
  readonly name: string | undefined;
  readonly findings: readonly Finding[];
  /** The keys of the strings that its jobs printed, and the names that their templates hold. */
  readonly printed: readonly string[];
  readonly mentioned: readonly string[];
}

export function planCheck(host: Host, options: CheckOptions, report: Report): CheckPlan {
  const papers = (options.paper === undefined ? USUAL_PAPERS : [options.paper]).map((paper) => paperNamed(paper).name);
  const project = loadProject(locateGame(host, options.game), report, options.with);
  const all = new Set([project.manifest.value.language, ...languagesIn(project.folders.content)]);
  return {
    project,
    options,
    papers,
    players: options.players === undefined ? [...project.playerCounts] : [playersFor(project, options.players)],
    languages: options.lang === undefined ? [...all] : [options.lang],
  };
}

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

function requestsOf({ project, options, papers, players, languages }: CheckPlan, index: number): JobRequest[] {
  // Not every set of options: there may be very many, and some may exclude each other.
  const optionSets = options.with ? [options.with] : [[], ...Object.keys(project.options).map((id) => [id])];
  // Trying an example at every table in every language would take minutes.
  const first = index === 0;
  const kits = optionSets.flatMap((set, at) =>
    [
      ...players.map((count) => ({ players: count })),
      ...(first || at === 0 ? exampleJobs(project, first) : []),
    ].flatMap((kit) => (allows(project.manifest, set, kit) ? { ...kit, with: set } : [])),
  );
  return papers.flatMap((paper) => {
    const shared = { game: options.game, lang: languages[index], paper };
    return [
      ...kits.map((kit) => ({ command: 'build', ...shared, ...kit }) as const),
      ...(hasMap(project) ? [{ command: 'map', ...shared } as const] : []),
    ];
  });
}

async function checkLanguage(host: Host, plan: CheckPlan, index: number): Promise<LanguageChecked> {
  const report = new Report();
  const specs: JobSpec[] = [];
  const allOf = (key: 'printed' | 'mentioned'): Set<string> => new Set(specs.flatMap((spec) => [...spec[key]]));
  let name: string | undefined;
  try {
    const { locale } = openWording(host, plan.project, plan.languages[index], report);
    name = locale.name;
    for (const request of requestsOf(plan, index)) {
      const job = await tryJob(host, request, report);
      if (job) specs.push(job.spec);
    }
    auditLocale(locale, report, allOf('printed'));
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    report.include(error.diagnostics);
  }
  return { index, name, findings: report.findings, printed: [...allOf('printed')], mentioned: [...allOf('mentioned')] };
}

/** Takes languages until none is left. `taken` holds one number, which counts them for all threads. */
export async function checkLanguages(host: Host, plan: CheckPlan, taken: Int32Array): Promise<LanguageChecked[]> {
  const done: LanguageChecked[] = [];
  for (let index; (index = Atomics.add(taken, 0, 1)) < plan.languages.length;)
    done.push(await checkLanguage(host, plan, index));
  return done;
}
