import { gameIcon, gameIconNames } from '../art/game-icons.ts';
import type { Art, Illustration, OrnamentRequest } from '../art/kinds.ts';
import { ArtFiles } from '../art/pictures/art-files.ts';
import { ContentError, Report } from '../core/diagnostics/report.ts';
import type { Span } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import type { Drawing, Picture } from '../core/display/items.ts';
import type { Host } from '../core/host.ts';
import { remember } from '../core/memo.ts';
import { Folder, startOfBinary } from '../data/folder.ts';
import { Phrase } from '../data/phrase.ts';
import { SYMBOLS } from '../map/kinds.ts';
import type { DrawnMap, MapRequest } from '../map/request.ts';
import { elementsIn, type Element, type Node, forEachElement } from '../template/element.ts';
import type { ElementName } from '../template/vocabulary.ts';
import type { LayoutContext, ArtUses } from './context.ts';
import { layoutSymbol } from './pieces.ts';
import { layOutOnce } from './reuse.ts';

// These are large, so they are imported only for templates that use them.
let briar: typeof import('../art/briar.ts') | undefined;
let maps: typeof import('../map/index.ts') | undefined;
let vignettes: typeof import('../map/vignettes.ts') | undefined;

/** What a screen reader says for each icon, by its name. */
export type IconWords = Readonly<Record<string, Phrase>>;

const nameAsWords = (name: string): string => name.split('/').at(-1)!.replaceAll(/[-_]+/g, ' ');

/** What an icon's name can mean: one of the game's symbols, a file in its icons/, or else one of game-icons.net. */
export class ArtLibrary {
  /** Whether the kit owes game-icons.net its credit. */
  usesGameIcons = false;
  readonly #host: Host;
  readonly #files: ArtFiles;
  readonly #words: IconWords;
  readonly #symbols = new Map<string, Element>();
  readonly #laidOut = new Map<Element, { art: Art | undefined; report: Report }>();
  readonly #ornaments = new Map<string, Drawing>();

  /** `folders` are where the files of icons and pictures are looked for, in order. */
  constructor(host: Host, folders: readonly Folder[], words: IconWords = {}) {
    this.#words = words;
    this.#host = host;
    this.#files = new ArtFiles(folders);
  }

  /** Takes the symbols among a template's output, and loads the code that its other elements need. */
  async prepare(nodes: readonly Node[]): Promise<void> {
    for (const element of elementsIn(nodes))
      if (element.name === 'symbol') this.#symbols.set(element.props.name ?? '', element);
    const used = new Set<ElementName>();
    forEachElement(nodes, ({ name }) => used.add(name));
    if (used.has('ornament')) briar ??= await import('../art/briar.ts');
    if (used.has('map')) maps ??= await import('../map/index.ts');
    if (used.has('map-symbol')) vignettes ??= await import('../map/vignettes.ts');
  }

  /** A name that it does not know is an error, unless `optional`. */
  icon(name: string, context: LayoutContext, at: () => Span, optional = false): Art | undefined {
    const art = this.#find(name, context, at);
    context.used?.icon.set(name, art);
    if (!art && !optional && name && !this.#files.hasIcon(name))
      context.report.error({ message: `there is no icon "${name}"`, hint: this.#hintFor(name), at: at() });
    return art;
  }

  /** Whether each name still stands for the same art, and without complaint. Asking counts as using it. */
  stillGives({ icon, image }: ArtUses, context: LayoutContext): boolean {
    const trial = { ...context, report: new Report(), used: undefined };
    const at = (): Span => startOfBinary('');
    try {
      for (const [name, before] of icon) {
        const now = this.#find(name, trial, at);
        if (!now || now.drawing !== before?.drawing || now.scale !== before.scale || now.alt !== before.alt)
          return false;
      }
      for (const [name, before] of image) if (this.image(name, trial, at) !== before) return false;
    } catch (error) {
      if (error instanceof ContentError) return false;
      throw error;
    }
    return trial.report.empty;
  }

  #hintFor(name: string): string {
    const picture = this.#files.nearestPicture(name);
    if (picture) return `did you mean the picture "${picture}"? A template draws it with <image src="…"/>`;
    const word = name.split('/').at(-1)!.toLowerCase();
    const names = this.iconNames();
    const related = names.filter((known) => known.split('-').includes(word)).sort((a, b) => a.length - b.length);
    if (related.length > 0) return `try ${related.slice(0, 6).join(', ')}`;
    return suggest(word, names, 'use a name from game-icons.net, or add icons/NAME.svg, or a <symbol> in symbols.hbs');
  }

  image(name: string, context: LayoutContext, at: () => Span): Illustration | undefined {
    const found = this.#files.image(name, context.report, at);
    context.used?.image.set(name, found);
    return found;
  }

  pictures(): Picture[] {
    return this.#files.pictures();
  }

  iconNames(): string[] {
    return [...this.#symbols.keys(), ...this.#files.iconNames(), ...gameIconNames(this.#host.assets)];
  }

  mapSymbol(name: string, { report }: LayoutContext, at: () => Span): Art | undefined {
    const drawing = vignettes!.VIGNETTES.get(name);
    if (drawing) return { drawing, scale: 1, alt: name };
    report.error({ message: `there is no map symbol "${name}"`, hint: suggest(name, SYMBOLS), at: at() });
    return undefined;
  }

  ornament(request: OrnamentRequest, { report }: LayoutContext): Drawing {
    return this.#ornaments.getOrInsertComputed(JSON.stringify(request), (key) =>
      remember(this.#host.memo, ['ornament', key], report, () => briar!.drawBriar(request)),
    );
  }

  /** Throws a MapError where the request cannot be met. */
  map(request: MapRequest): DrawnMap {
    return maps!.drawMap(request);
  }

  #symbol(symbol: Element, context: LayoutContext): Art | undefined {
    let laid = this.#laidOut.get(symbol);
    if (!laid) {
      // Empty while it is laid out, so that a symbol which uses its own name gets an error and no endless loop.
      this.#laidOut.set(symbol, (laid = { art: undefined, report: new Report(context.report) }));
      const { name = '', scale = 1, alt = this.#wordsFor(name) ?? nameAsWords(name) } = symbol.props;
      const drawing = layOutOnce(symbol, [], { ...context, report: laid.report }, (on) => layoutSymbol(symbol, on));
      laid.art = { drawing, scale, alt, sized: true };
    }
    context.report.absorb(laid.report);
    return laid.art;
  }

  #find(name: string, context: LayoutContext, at: () => Span): Art | undefined {
    const symbol = this.#symbols.get(name);
    if (symbol) return this.#symbol(symbol, context);
    const own = this.#files.hasIcon(name);
    const drawing = own ? this.#files.icon(name, context.report, at) : gameIcon(name, this.#host.assets);
    this.usesGameIcons ||= !own && drawing !== undefined;
    const alt = this.#wordsFor(name);
    // The names of game-icons.net are English.
    return drawing && { drawing, scale: 1, alt: alt ?? nameAsWords(name), ...(!own && !alt && { language: 'en' }) };
  }

  #wordsFor(name: string): string | undefined {
    return Object.hasOwn(this.#words, name) ? String(this.#words[name]) : undefined;
  }
}
