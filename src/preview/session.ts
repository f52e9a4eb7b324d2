import { type Diagnostic, Report } from '../core/diagnostics/report.ts';
import type { Stamps } from '../core/file-stamps.ts';
import type { Host } from '../core/host.ts';
import { Memo } from '../core/memo.ts';
import { CARD_OPTIONS } from '../options/card-options.ts';
import type { ValuesOf } from '../options/option.ts';
import type { Ink } from '../options/print-options.ts';
import type { RenderedFile } from '../options/results.ts';
import { layOutJob } from '../pipeline/lay-out.ts';
import { inkFor } from '../pipeline/make-files.ts';
import { renderJob } from '../pipeline/publish.ts';
import { PreviewBuild } from './build.ts';
// The state of a preview: for each setting of the switches, the last good pages and what is wrong now.
import { diagnosticsOf } from './failure.ts';
import type { Answer, Box, Choices, Question, Switches } from './protocol.ts';
import { type View, withSwitches, switchesFor } from './switches.ts';
import { type PreviewTarget, previewTarget } from './target.ts';

interface Variant {
  /** The files that its last build looked at. Unset before the first. */
  stamps?: Stamps;
  diagnostics: readonly Diagnostic[];
  /** The last without errors; until there is one, the latest, with its faults marked. */
  build?: PreviewBuild;
  sound?: boolean;
  outdated?: boolean;
}

const MOST_VARIANTS = 4;

export class PreviewSession {
  readonly target: PreviewTarget;
  readonly memo: Memo;
  readonly #host: Host;
  readonly #variants = new Map<string, Variant>();
  #menus: ReturnType<PreviewTarget['menus']> = {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(host: Host, wanted: string | undefined, options: ValuesOf<typeof CARD_OPTIONS> = {}) {
    this.#host = host;
    this.memo = new Memo(host);
    this.target = previewTarget(this.memo.host, wanted, options);
  }

  /** Every file and folder that some pages depend on, whether it exists or not. */
  get paths(): Set<string> {
    return new Set(this.#variants.values().flatMap(({ stamps }) => stamps?.keys() ?? []));
  }

  /** Whether an answer to these choices would now be another. */
  changed(choices: Choices): boolean {
    const { stamps } = this.#variants.get(this.#keyOf(this.#switches(choices))) ?? {};
    return !stamps || this.memo.files.changed(stamps);
  }

  answer({ choices, wanted, held: ids }: Question): Promise<Answer> {
    return this.#inTurn(async () => {
      const { switches, variant } = await this.#build(choices);
      const { build, diagnostics, outdated = false } = variant;
      const [view, held] = [switches['view']!.chosen as View, new Set(ids)];
      const inked = await inkFor(switches['ink']!.chosen as Ink);
      return {
        stamp: this.#host.digest(JSON.stringify([build?.id, diagnostics, switches, wanted])),
        title: build?.title ?? this.target.name,
        switches,
        diagnostics,
        build: build && {
          id: build.id,
          outdated,
          contents: build.contents(view, held),
          pages: (await Promise.all(wanted.map((index) => build.page(view, index, inked, held)))).flatMap(
            (page) => page ?? [],
          ),
        },
      };
    });
  }

  boxes(choices: Choices, index: number): Promise<Box[]> {
    return this.#inTurn(async () => {
      const { switches, variant } = await this.#build(choices);
      return variant.build?.boxes(switches['view']!.chosen as View, index) ?? [];
    });
  }

  /** The PDF, with the bytes that the command would write. */
  async download(choices: Choices): Promise<RenderedFile> {
    const { switches } = await this.#inTurn(() => this.#build(choices));
    return (await renderJob(this.#host, withSwitches(this.target.request, switches))).files[0]!;
  }

  /** Builds share the memo, so one ends before the next starts. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #switches(choices: Choices): Switches {
    return switchesFor(this.#host, this.target.request, this.#menus, choices);
  }

  /** View and ink change only how the same frames are drawn. */
  #keyOf(switches: Switches): string {
    return JSON.stringify(
      Object.entries(switches).map(([name, { chosen }]) => name === 'view' || name === 'ink' || chosen),
    );
  }

  #variantFor(switches: Switches): Variant {
    const key = this.#keyOf(switches);
    const variant = this.#variants.get(key) ?? { diagnostics: [] };
    this.#variants.delete(key);
    this.#variants.set(key, variant);
    if (this.#variants.size > MOST_VARIANTS) this.#variants.delete(this.#variants.keys().next().value!);
    return variant;
  }

  async #build(choices: Choices): Promise<{ switches: Switches; variant: Variant }> {
    const stale = this.changed(choices);
    if (stale) {
      this.memo.startBuild();
      try {
        this.#menus = this.target.menus();
      } catch {
        // The menus stay as they were, and the build says what is wrong.
      }
    }
    const switches = this.#switches(choices);
    const variant = this.#variantFor(switches);
    if (!stale) return { switches, variant };

    const report = new Report();
    const build = await layOutJob(this.memo.host, withSwitches(this.target.request, switches), report).then(
      ({ composed }) => new PreviewBuild(composed),
      (error: unknown) => {
        report.include(diagnosticsOf(error));
        return undefined;
      },
    );
    if (build && (report.ok || !variant.sound)) Object.assign(variant, { build, sound: report.ok });
    Object.assign(variant, {
      stamps: this.memo.files.seen,
      diagnostics: report.diagnostics,
      outdated: variant.build !== build,
    });
    return { switches, variant };
  }
}
