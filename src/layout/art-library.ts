import { gameIcon, gameIconNames } from '../art/game-icons.ts';
import type { Span } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import type { Drawing } from '../core/display/items.ts';
import { layoutSymbol } from './pieces.ts';
import type { Art, ArtSource, Illustration, OrnamentRequest, LayoutContext } from './context.ts';
import { SYMBOLS } from '../map/kinds.ts';
import type { DrawnMap, MapRequest } from '../map/request.ts';
import { ArtFiles } from '../art/pictures/art-files.ts';
import { elementsIn, type Element, type Node } from '../template/element.ts';

// These are large, so they are imported only for templates that use them.
let briar: typeof import('../art/briar.ts') | undefined;
let maps: typeof import('../map/index.ts') | undefined;
let vignettes: typeof import('../map/vignettes.ts') | undefined;

/** What an icon's name can mean: one of the game's symbols, a file in its icons/, or else one of game-icons.net. */
export class ArtLibrary implements ArtSource {
  /** Whether the kit owes game-icons.net its credit. */
  usesGameIcons = false;
  readonly #symbols = new Map<string, Element>();
  readonly #found = new Map<string, Art | undefined>();
  readonly #drawn = new Map<string, Drawing>();
  #files: ArtFiles | undefined;

  addSymbols(nodes: readonly Node[]): void {
    for (const element of elementsIn(nodes))
      if (element.name === 'symbol') this.#symbols.set(element.props.name ?? '', element);
  }

  async prepare(mentioned: ReadonlySet<string>): Promise<void> {
    if (mentioned.has('<ornament>')) briar ??= await import('../art/briar.ts');
    if (mentioned.has('<map>')) maps ??= await import('../map/index.ts');
    if (mentioned.has('<map-symbol>')) vignettes ??= await import('../map/vignettes.ts');
  }

  icon(name: string, context: LayoutContext, at?: () => Span): Art | undefined {
    if (!this.#found.has(name)) {
      // Unset while it is laid out, so that a symbol which uses its own name gets an error and no endless loop.
      this.#found.set(name, undefined);
      this.#found.set(name, this.#find(name, context, at));
    }
    const art = this.#found.get(name);
    if (!art && at && name && !this.#filesOf(context).hasIcon(name)) {
      context.report.error({ message: `there is no icon "${name}"`, hint: this.#hintFor(name, context), at: at() });
    }
    return art;
  }

  #hintFor(name: string, context: LayoutContext): string {
    const picture = this.#filesOf(context).nearestPicture(name);
    if (picture) return `did you mean the picture "${picture}"? A template draws it with <image src="…"/>`;
    const word = name.split('/').at(-1)!.toLowerCase();
    const names = this.iconNames();
    const related = names.filter((known) => known.split('-').includes(word)).sort((a, b) => a.length - b.length);
    if (related.length > 0) return `try ${related.slice(0, 6).join(', ')}`;
    return suggest(word, names, 'use a name from game-icons.net, or add icons/NAME.svg, or a <symbol> in symbols.hbs');
  }

  image(name: string, context: LayoutContext, at: () => Span): Illustration | undefined {
    return this.#filesOf(context).image(name, context.report, at);
  }

  iconNames(): string[] {
    return [...this.#symbols.keys(), ...(this.#files?.iconNames() ?? []), ...gameIconNames()];
  }

  mapSymbol(name: string, { report }: LayoutContext, at: () => Span): Art | undefined {
    const drawing = vignettes!.VIGNETTES.get(name);
    if (drawing) return { drawing, scale: 1, alt: name };
    report.error({ message: `there is no map symbol "${name}"`, hint: suggest(name, SYMBOLS), at: at() });
    return undefined;
  }

  ornament(request: OrnamentRequest): Drawing {
    return this.#drawn.getOrInsertComputed(JSON.stringify(request), () => briar!.drawBriar(request));
  }

  map(request: MapRequest): DrawnMap {
    return maps!.drawMap(request);
  }

  #filesOf({ theme }: LayoutContext): ArtFiles {
    return (this.#files ??= new ArtFiles(theme.artFolders ?? []));
  }

  #find(name: string, context: LayoutContext, at?: () => Span): Art | undefined {
    const symbol = this.#symbols.get(name);
    if (symbol)
      return { drawing: layoutSymbol(symbol, context), scale: symbol.props.scale ?? 1, alt: symbol.props.alt ?? name };
    const files = this.#filesOf(context);
    const own = files.hasIcon(name);
    const drawing = own ? files.icon(name, context.report, at) : gameIcon(name);
    this.usesGameIcons ||= !own && drawing !== undefined;
    return drawing && { drawing, scale: 1, alt: name };
  }
}
