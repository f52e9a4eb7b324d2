// For each request that was made lately, its last good pages and what is wrong now.
import { type Diagnostic, Report } from '../core/diagnostics/report.ts';
import type { Stamps } from '../core/file-stamps.ts';
import type { Memo } from '../core/memo.ts';
import type { JobRequest } from '../options/commands.ts';
import { layOutJob } from '../pipeline/lay-out.ts';
import { PreviewBuild } from './build.ts';
import { diagnosticsOf } from './failure.ts';

export interface Variant {
  /** The files that its last build looked at. */
  readonly stamps: Stamps;
  readonly diagnostics: readonly Diagnostic[];
  readonly notes: readonly string[];
  /** The last without errors; until there is one, the latest, with its faults marked. */
  readonly build: PreviewBuild | undefined;
  readonly sound: boolean;
  readonly outdated: boolean;
}

const MOST_KEPT = 4;

/** Ink changes only how the same frames are drawn, and a game whose folder is renamed is still the same. */
const keyOf = (request: JobRequest): string => JSON.stringify({ ...request, ink: undefined, game: undefined });

export class Variants {
  readonly #memo: Memo;
  readonly #kept = new Map<string, Variant>();

  constructor(memo: Memo) {
    this.#memo = memo;
  }

  /** Every file and folder that some pages depend on, whether it exists or not. */
  get paths(): Set<string> {
    return new Set(this.#kept.values().flatMap(({ stamps }) => stamps.keys()));
  }

  /** Nothing, where it has to be built. */
  current(request: JobRequest): Variant | undefined {
    const variant = this.#kept.get(keyOf(request));
    return variant && !this.#memo.files.changed(variant.stamps) ? this.#keep(request, variant) : undefined;
  }

  /** `showFaults` prefers the latest pages to the last good ones. */
  async build(request: JobRequest, showFaults: boolean): Promise<Variant> {
    const report = new Report();
    const latest = await layOutJob(this.#memo.host, request, report).then(
      ({ composed }) => new PreviewBuild(composed),
      (error: unknown) => {
        report.include(diagnosticsOf(error));
        return undefined;
      },
    );
    const earlier = this.#kept.get(keyOf(request));
    const taken = latest && (report.ok || showFaults || !earlier?.sound);
    return this.#keep(request, {
      stamps: new Map(this.#memo.files.seen),
      diagnostics: report.diagnostics,
      notes: [...report.notes],
      build: taken ? latest : earlier?.build,
      sound: taken ? report.ok : (earlier?.sound ?? false),
      outdated: !taken,
    });
  }

  #keep(request: JobRequest, variant: Variant): Variant {
    this.#kept.delete(keyOf(request));
    this.#kept.set(keyOf(request), variant);
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(this.#kept.keys().next().value!);
    return variant;
  }
}
