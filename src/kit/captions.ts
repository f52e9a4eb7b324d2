// The words that the engine adds to a kit: its title, the small print on sheets of pieces, and the icons' credit.
import type { Phrase } from '../content/phrase.ts';
import type { Span } from '../diagnostics/source.ts';
import type { Frame, Item } from '../frame/frame.ts';
import { placed, type Size } from '../frame/geometry.ts';
import { printableArea } from '../impose/grid.ts';
import { captionFrame } from '../layout/caption.ts';
import type { Stage } from '../layout/stage.ts';
import { inline, Words, type Inline } from '../template/element.ts';
import type { Environment } from '../template/scope.ts';
import { print } from '../template/values.ts';
import type { ArtLibrary } from './art-library.ts';
import type { Edition } from './compose.ts';
import { createEnvironment } from './environment.ts';

interface EngineWords {
  common: { sheet: { players: Phrase; page: Phrase; fold: Phrase }; credits: { icons: Phrase } };
  game?: { parts: Record<string, { title: Phrase }> };
}

export class Captions {
  /** For words that stand on no page of their own. */
  readonly environment: Environment;
  /** Whether a caption has carried the icons' credit. */
  #credited = false;
  readonly #edition: Edition;
  readonly #words: EngineWords;
  readonly #stage: Stage;
  readonly #art: ArtLibrary;
  readonly #at: Span;

  constructor(edition: Edition, stage: Stage, art: ArtLibrary) {
    this.#edition = edition;
    this.#words = edition.data as unknown as EngineWords;
    this.#stage = stage;
    this.#art = art;
    this.#at = { source: edition.parts[0]!.template.source, offset: 0 };
    this.environment = createEnvironment({ ...edition, printed: new Set() }, stage.report, () => 0);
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

  ofSheet(
    part: string,
    title: string | undefined,
    { pageNumber, folded }: { pageNumber: number; folded: boolean },
    width: number,
  ): Frame {
    const { sheet } = this.#words.common;
    const name = title === undefined ? this.#print(this.wordsOfPart(part).title) : [inline(title)];
    const phrases = [
      ...this.#titleWords(),
      name,
      this.#print(sheet.page, { page: pageNumber }),
      folded ? this.#print(sheet.fold) : [],
      this.#credit(),
    ];
    this.#credited = true;
    return captionFrame(
      phrases.filter((phrase) => phrase.length > 0),
      width,
      this.#stage,
      this.#at,
    );
  }

  /** The icons' credit for the foot of the last page, where nothing else has printed it. */
  closingCredit(paper: Size): Item[] {
    const credit = this.#credited ? [] : this.#credit();
    if (credit.length === 0) return [];
    const area = printableArea(paper);
    const { items, height } = captionFrame([credit], area.width, this.#stage, this.#at);
    return [{ kind: 'group', items, transform: placed(area.x, area.y + area.height - height) }];
  }

  #credit(): readonly Inline[] {
    const { icons } = this.#words.common.credits;
    return this.#art.usesGameIcons && !this.#edition.printed.has(icons.key!) ? this.#print(icons) : [];
  }

  #titleWords(): (readonly Inline[])[] {
    const { title, data } = this.#edition;
    return [this.#print(title), ...(data['players'] ? [this.#print(this.#words.common.sheet.players)] : [])];
  }

  #print(value: unknown, given?: Record<string, unknown>): readonly Inline[] {
    return print(value, { environment: this.environment, at: this.#at, given });
  }
}
