// What templates know of the kit that they are part of. Page numbers exist only after layout, so a part that
// reads one is rendered again once it is known.
import type { Report } from '../core/diagnostics/report.ts';
import type { Span } from '../core/diagnostics/source.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { MM } from '../core/geometry.ts';
import { printableArea } from '../impose/grid.ts';
import { isTwoSided } from '../impose/sheet.ts';
import { TABLE } from '../project/game/handouts.ts';
import type { JobSpec } from '../project/job.ts';
import { pagesHeld, rangeOf, type Pagination } from './pagination.ts';

type Question = (pagination: Pagination | undefined) => unknown;

/** Stands for a page number until there is one. It is as wide as most are. */
const GUESS = 88;
const GUESSED_RANGE = { first: GUESS, last: GUESS, sheets: GUESS };

/** Rounded down, so that what is sized by it fits. */
const inMillimetres = (length: number): number => Math.floor((10 * length) / MM + 1e-6) / 10;

export class KitView {
  readonly #pagination: Pagination | undefined;
  readonly #answers = new Map<string, [Question, string]>();

  constructor(pagination: Pagination | undefined) {
    this.#pagination = pagination;
  }

  /** Whether all that was read is still true. */
  holdsIn(pagination: Pagination): boolean {
    return this.#answers.values().every(([question, answer]) => JSON.stringify([question(pagination)]) === answer);
  }

  pageOf(anchor: string, at: Span, report: Report): number {
    const page = this.#ask(`page ${anchor}`, (pagination) => (pagination ? pagination.anchors.get(anchor) : -1));
    if (page === undefined)
      report.error({
        message: `no page has the anchor "${anchor}"`,
        hint: suggest(anchor, this.#pagination!.anchors.keys()),
        at,
      });
    return page === undefined || page < 0 ? GUESS : page;
  }

  /** `parts` are the manifest's, in the kit's order. */
  values(
    { settings: { paper, sheetSettings }, selection, options = {} }: JobSpec,
    parts: readonly (readonly [id: string, words: object])[],
  ): Record<string, unknown> {
    const ask = this.#ask.bind(this);
    const { width, height } = printableArea(paper);
    const shared = ({ unpicked }: Pagination): Pagination['job'] =>
      selection.handouts ? pagesHeld(unpicked, TABLE, selection, sheetSettings) : unpicked;
    const onStock = (stock: string): unknown =>
      ask(stock, (pagination) =>
        pagination
          ? (rangeOf(shared(pagination), sheetSettings, (entry) => entry.stock === stock) ?? null)
          : GUESSED_RANGE,
      );
    return {
      paper: paper.label,
      smallPaper: paper.small,
      printable: { width: inMillimetres(width), height: inMillimetres(height) },
      options,
      sides: sheetSettings.sides,
      twoSided: isTwoSided(sheetSettings.sides),
      get parts() {
        return parts.flatMap(([id, words]) => {
          const range = ask(`part ${id}`, (pagination) => (pagination ? pagination.parts.get(id) : GUESSED_RANGE));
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

  #ask<Answer>(key: string, question: (pagination: Pagination | undefined) => Answer): Answer {
    const answer = question(this.#pagination);
    this.#answers.set(key, [question, JSON.stringify([answer])]);
    return answer;
  }
}
