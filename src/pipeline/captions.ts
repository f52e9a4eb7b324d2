// The words that the engine adds to a kit: its title, the small print on sheets of pieces, and the icons' credit.
import type { Span } from '../core/diagnostics/source.ts';
import type { Frame, Item } from '../core/display/items.ts';
import { placed, type Size } from '../core/geometry.ts';
import type { Phrase } from '../data/phrase.ts';
import { printableArea } from '../impose/grid.ts';
import type { Captioner } from '../impose/sheet.ts';
import type { ArtLibrary } from '../layout/art-library.ts';
import { captionFrame } from '../layout/caption.ts';
import type { LayoutContext } from '../layout/context.ts';
import type { JobSpec } from '../project/job.ts';
import { isPartial } from '../project/selection.ts';
import { inline, Words, type Inline } from '../template/element.ts';
import { createEnvironment } from '../template/environment.ts';
import type { Environment } from '../template/scope.ts';
import { print } from '../template/values.ts';

interface EngineWords {
  common: {
    sheet: Record<'players' | 'page' | 'fold' | 'strip' | 'crease' | 'tile' | 'join', Phrase>;
    credits: { icons: Phrase };
  };
  game?: { parts: Record<string, { title: Phrase }> };
}

export class Captions {
  /** For words that stand on no page of their own. */
  readonly environment: Environment;
  readonly #spec: JobSpec;
  readonly #words: EngineWords;
  readonly #context: LayoutContext;
  readonly #art: ArtLibrary;
  readonly #at: Span;

  constructor(spec: JobSpec, context: LayoutContext, art: ArtLibrary) {
    this.#spec = spec;
    this.#words = spec.data as unknown as EngineWords;
    this.#context = context;
    this.#art = art;
    this.#at = { source: spec.parts[0]!.template.source, offset: 0 };
    this.environment = createEnvironment({ ...spec, printed: new Set() }, context.report, () => 0);
  }

  get title(): string {
    return this.#titleWords()
      .map((words) => new Words(words).toString())
      .join(' · ');
  }

  wordsOfPart(id: string): { title?: Phrase } {
    return this.#words.game?.parts[id] ?? {};
  }

  titleOfPart(id: string): string {
    return new Words(this.#print(this.wordsOfPart(id).title)).toString();
  }

  /** The credit line for game-icons.net, if the job uses its icons. */
  get credit(): string {
    return new Words(this.#credit()).toString();
  }

  ofSheet(
    part: string,
    title: string | undefined,
    ...[{ pageNumber, folded, shared, creased, tile }, width]: Parameters<Captioner>
  ): Frame {
    const { sheet, credits } = this.#words.common;
    const { printed, selection, settings } = this.#spec;
    const creditedElsewhere =
      printed.has(credits.icons.key!) && !isPartial(selection) && !selection.since && !settings.paper.small;
    const line = this.#line(width, [
      ...this.#titleWords(),
      title === undefined ? this.#print(this.wordsOfPart(part).title) : [inline(title)],
      tile
        ? this.#print(sheet.tile, { row: tile.row + 1, column: tile.column + 1 })
        : pageNumber > 0
          ? this.#print(sheet.page, { page: pageNumber })
          : [],
      folded ? this.#print(sheet.fold) : [],
      creased ? this.#print(sheet.crease) : [],
      shared ? this.#print(sheet.strip) : [],
      creditedElsewhere ? [] : this.#credit(),
    ]);
    if (!tile) return line;
    const advice = this.#line(width, [this.#print(sheet.join)]);
    const below: Item = { kind: 'group', items: advice.items, transform: placed(0, line.height) };
    return { width, height: line.height + advice.height, items: [...line.items, below] };
  }

  /** The icons' credit for the foot of a page. */
  closingCredit(paper: Size): Item {
    const area = printableArea(paper);
    const { items, height } = this.#line(area.width, [this.#credit()]);
    return { kind: 'group', items, transform: placed(area.x, area.y + area.height - height) };
  }

  #line(width: number, phrases: readonly (readonly Inline[])[]): Frame {
    return captionFrame(
      phrases.filter((phrase) => phrase.length > 0),
      width,
      this.#context,
      this.#at,
    );
  }

  #credit(): readonly Inline[] {
    return this.#art.usesGameIcons ? this.#print(this.#words.common.credits.icons) : [];
  }

  #titleWords(): (readonly Inline[])[] {
    const { title, data } = this.#spec;
    return [this.#print(title), ...(data['players'] ? [this.#print(this.#words.common.sheet.players)] : [])];
  }

  #print(value: unknown, given?: Record<string, unknown>): readonly Inline[] {
    return print(value, { environment: this.environment, at: this.#at, given });
  }
}
