// Laid-out cards and pages, kept from one build to the next by what they were made from.
import { Report } from '../../core/diagnostics/report.ts';
import type { Drawing } from '../../core/display/items.ts';
import { compose, type Composed, type JobSpec } from '../../pipeline/compose.ts';
import type { Shortcuts } from '../../pipeline/runs.ts';
import { layoutPages } from '../../layout/pages.ts';
import { Sameness } from '../../layout/pieces.ts';
import type { LayoutContext } from '../../layout/context.ts';
import { elementsIn, type Element, type Node } from '../../template/element.ts';
import { KeptArt, type Trace } from './kept-art.ts';
import { KeptRows } from './kept-rows.ts';

interface Kept {
  readonly laid: unknown;
  readonly trace: Trace;
  /** The last build that used it. */
  build: number;
}

/** A mistake or an undo often brings back what a recent build had. */
const BUILDS_KEPT = 8;

/** It serves one paper. After a change to the theme, a font or a picture, it must be cleared. */
export class Layouts {
  readonly ornaments: Map<string, Drawing>;
  readonly #kept = new Map<string, Kept>();
  #sameness = new Sameness();
  #art: KeptArt;
  #rows = new KeptRows();
  /** A kept row is the same elements as before, so its key is not worked out again. */
  #keys = new WeakMap<Element, { setting: string; key: string }>();
  #warned = new Set<readonly Node[]>();
  #laidOut = 0;
  #build = 0;
  /** What all kept layouts depend on, besides their own elements and the files that clear them. */
  #setting: string | undefined;

  constructor(ornaments = new Map<string, Drawing>()) {
    this.ornaments = ornaments;
    this.#art = new KeptArt(ornaments);
  }

  get pictureNames(): ReadonlySet<string> {
    return this.#art.pictureNames;
  }

  /** How many rows, and how many faces and runs of pages, the last build could not reuse. */
  get work(): { rendered: number; laidOut: number } {
    return { rendered: this.#rows.rendered, laidOut: this.#laidOut };
  }

  clear(): void {
    this.#rows = new KeptRows();
    this.#keys = new WeakMap();
    this.#kept.clear();
    this.#sameness = new Sameness();
    this.#art = new KeptArt(this.ornaments);
    this.#setting = undefined;
  }

  async compose(spec: JobSpec, report: Report): Promise<Composed> {
    if (this.#art.spent) this.#art = new KeptArt(this.ornaments);
    const credited = this.#art.usesGameIcons;
    this.#art.startBuild();
    this.#build++;
    [this.#laidOut, this.#warned] = [0, new Set()];
    const own = new Report();
    own.include(report.diagnostics);
    const composed = await compose(spec, own, this.#shortcuts(spec)).catch((error: unknown) => {
      // It may have kept layouts that were made with symbols which it never came to compare.
      this.clear();
      throw error;
    });
    // Any template can declare a symbol, so they are all known only now.
    const symbols = new Set(this.#art.symbols.map((symbol) => this.#sameness.of(symbol)));
    const setting = [spec.language.tag, ...symbols].join();
    if ((this.#setting ??= setting) !== setting) {
      this.clear();
      return this.compose(spec, report);
    }
    for (const [key, { build }] of this.#kept) if (build <= this.#build - BUILDS_KEPT) this.#kept.delete(key);
    const reports = [own, ...composed.reports];
    // The last good pages stay in view, and their captions still ask this library about the credit.
    if (reports.some(({ ok }) => !ok)) this.#art.usesGameIcons ||= credited;
    else this.#rows.keep(this.#warned);
    return { ...composed, reports };
  }

  #shortcuts({ design: { templates } }: JobSpec): Shortcuts {
    return {
      art: this.#art,
      row: this.#rows.startBuild(JSON.stringify(templates.sources), templates.mentioned),
      face: (order, context) => {
        const { element, size, inherited } = order;
        const setting = `${size.width} ${size.height} ${this.#sameness.ofProps(inherited)}`;
        return this.#keep(element, setting, context, (on) => order.layOut(on));
      },
      pages: (element, paper, context) => {
        const frames = this.#keep(element, '', context, (on) => layoutPages(element, paper, on).frames);
        // Running heads and feet are laid out as pages are drawn, and must report to this build.
        const running = elementsIn(element.children).filter(({ props }) => props.position === 'absolute');
        return { ...layoutPages({ ...element, children: running }, paper, context), element, frames };
      },
    };
  }

  /** A layout with diagnostics is never kept, since their lines move. */
  #keep<Laid>(
    element: Element,
    setting: string,
    context: LayoutContext,
    layOut: (context: LayoutContext) => Laid,
  ): Laid {
    if (this.#keys.get(element)?.setting !== setting)
      this.#keys.set(element, { setting, key: setting + this.#sameness.of(element) });
    const { key } = this.#keys.get(element)!;
    const kept = this.#kept.get(key);
    if (kept) {
      kept.build = this.#build;
      this.#art.repeat(kept.trace);
      return kept.laid as Laid;
    }
    this.#laidOut++;
    const report = new Report(context.report);
    const [laid, trace] = this.#art.traced(() => layOut({ ...context, report }));
    const { diagnostics } = report;
    context.report.include(diagnostics);
    if (diagnostics.length === 0 && !trace.troubled) this.#kept.set(key, { laid, trace, build: this.#build });
    else this.#warned.add(element.children);
    return laid;
  }
}
