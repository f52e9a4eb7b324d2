// What templates know of the kit that they are part of. Page numbers exist only after layout, so a part that
// reads one is rendered again once it is known.
import type { Report } from '../diagnostics/report.ts';
import type { Span } from '../diagnostics/source.ts';
import { suggest } from '../diagnostics/suggest.ts';
import { isTwoSided, type Press } from '../impose/sheet.ts';
import { rangeOf, type Folio } from './folio.ts';
import type { Paper } from './paper.ts';

type Question = (folio: Folio | undefined) => unknown;

/** Stands for a page number until there is one. It is as wide as most are. */
const GUESS = 88;
const GUESSED_RANGE = { first: GUESS, last: GUESS, sheets: GUESS };

export class KitView {
  readonly #folio: Folio | undefined;
  readonly #answers = new Map<string, [Question, string]>();

  constructor(folio: Folio | undefined) {
    this.#folio = folio;
  }

  /** Whether all that was read is still true. */
  holdsIn(folio: Folio): boolean {
    return this.#answers.values().every(([question, answer]) => JSON.stringify([question(folio)]) === answer);
  }

  pageOf(anchor: string, at: Span, report: Report): number {
    const page = this.#ask(`page ${anchor}`, (folio) => (folio ? folio.anchors.get(anchor) : -1));
    if (page === undefined)
      report.error({
        message: `no page has the anchor "${anchor}"`,
        hint: suggest(anchor, this.#folio!.anchors.keys()),
        at,
      });
    return page === undefined || page < 0 ? GUESS : page;
  }

  /** `parts` are the manifest's, in the kit's order. */
  values(
    paper: Paper,
    press: Press,
    parts: readonly (readonly [id: string, words: object])[],
  ): Record<string, unknown> {
    const ask = this.#ask.bind(this);
    const onStock = (stock: string): unknown =>
      ask(stock, (folio) =>
        folio ? (rangeOf(folio.job, press, (entry) => entry.stock === stock) ?? null) : GUESSED_RANGE,
      );
    return {
      paper: paper.label,
      sides: press.sides,
      twoSided: isTwoSided(press.sides),
      get parts() {
        return parts.flatMap(([id, words]) => {
          const range = ask(`part ${id}`, (folio) => (folio ? folio.parts.get(id) : GUESSED_RANGE));
          return range ? [{ ...words, id, ...range }] : [];
        });
      },
      get onPaper() {
        return onStock('paper');
      },
      get onCard() {
        return onStock('card');
      },
    };
  }

  #ask<Answer>(key: string, question: (folio: Folio | undefined) => Answer): Answer {
    const answer = question(this.#folio);
    this.#answers.set(key, [question, JSON.stringify([answer])]);
    return answer;
  }
}
