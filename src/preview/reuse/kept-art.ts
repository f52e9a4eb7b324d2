import type { Span } from '../../core/diagnostics/source.ts';
import type { Drawing } from '../../core/display/items.ts';
import { ArtLibrary } from '../../layout/art-library.ts';
import type { Art, Illustration, OrnamentRequest, LayoutContext } from '../../layout/context.ts';
import { elementsIn, type Element, type Node } from '../../template/element.ts';

/** What using some art does besides drawing it, which a kept layout must do again. */
export interface Trace {
  /** The kit owes the icons' credit. */
  readonly credited: boolean;
  /** Some of it gave a diagnostic when it was first looked for. */
  readonly troubled: boolean;
}

/** An art library that serves one build after another. */
export class KeptArt extends ArtLibrary {
  /** The <symbol> elements of this build. */
  symbols: Element[] = [];
  readonly pictureNames = new Set<string>();
  readonly #traces = new Map<string, Trace>();
  readonly #ornaments: Map<string, Drawing>;
  #troubled = false;

  /** Ornaments depend on no file, so they can outlive any edit. */
  constructor(ornaments: Map<string, Drawing>) {
    super();
    this.#ornaments = ornaments;
  }

  /** A library reports a broken file only once, so one that has done so cannot serve again. */
  get spent(): boolean {
    return this.#traces.values().some(({ troubled }) => troubled);
  }

  startBuild(): void {
    this.usesGameIcons = false;
    this.symbols = [];
  }

  traced<Value>(work: () => Value): [Value, Trace] {
    const before = this.#trace;
    this.usesGameIcons = this.#troubled = false;
    const done: [Value, Trace] = [work(), this.#trace];
    this.repeat(before);
    return done;
  }

  repeat({ credited, troubled }: Trace): void {
    this.usesGameIcons ||= credited;
    this.#troubled ||= troubled;
  }

  override addSymbols(nodes: readonly Node[]): void {
    this.symbols.push(...elementsIn(nodes).filter(({ name }) => name === 'symbol'));
    super.addSymbols(nodes);
  }

  override icon(name: string, context: LayoutContext, at?: () => Span): Art | undefined {
    return this.#use(`icon ${name}`, context, () => super.icon(name, context, at));
  }

  override image(name: string, context: LayoutContext, at: () => Span): Illustration | undefined {
    this.pictureNames.add(name);
    return this.#use(`image ${name}`, context, () => super.image(name, context, at));
  }

  override ornament(request: OrnamentRequest): Drawing {
    return this.#ornaments.getOrInsertComputed(JSON.stringify(request), () => super.ornament(request));
  }

  get #trace(): Trace {
    return { credited: this.usesGameIcons, troubled: this.#troubled };
  }

  #use<Found>(key: string, { report }: LayoutContext, find: () => Found): Found {
    const known = this.#traces.get(key);
    if (known) {
      this.repeat(known);
      return find();
    }
    const before = report.diagnostics.length;
    const [found, trace] = this.traced(() => {
      const art = find();
      this.#troubled ||= report.diagnostics.length > before;
      return art;
    });
    this.#traces.set(key, trace);
    return found;
  }
}
