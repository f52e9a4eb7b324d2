import { ArtFiles } from '../../art/pictures/art-files.ts';
import { suggestedBleed } from '../../art/pictures/bleed.ts';
import { MM, type Size } from '../../core/geometry.ts';
import type { Host } from '../../core/host.ts';
import type { Folder } from '../../data/folder.ts';
// The cards that `deck` draws with no template, and which of them suits a table.
import { nearlyFills } from '../../layout/paint/fit-picture.ts';
import type { Look } from '../../options/card-options.ts';
import { commonFolder } from '../game/locate.ts';
import { isPictureName } from './art-names.ts';
import type { Columns } from './columns.ts';
import { type DeckRow, headerFor, textOf } from './rows.ts';

/** A piece that is narrower than this has no room for a card's frame and labels. */
const SMALLEST_CARD = 30 * MM;

/** Letters that a panel holds before it hides most of a painting. */
const MOST_OVER_A_PAINTING = 260;
const SAMPLED_PICTURES = 9;

export const looksFolder = (host: Host): Folder => commonFolder(host, 'templates').folder('looks');

/** The columns that the look `picture` does not print. */
export function besidePictures({ headers, ofRole }: Columns): string[] {
  const used = (['icon', 'back', 'back-icon', 'count', 'players'] as const).flatMap((role) => ofRole.get(role)!);
  return headers.filter((header) => !used.includes(header));
}

export class DeckPictures {
  readonly #files: ArtFiles;
  readonly #card: Size;

  constructor(folders: readonly Folder[], card: Size) {
    this.#files = new ArtFiles(folders);
    this.#card = card;
  }

  /** The bleed that a picture's proportions show it to have. */
  bleedOf(name: string): string {
    const size = this.#files.sizeOf(name);
    return (size && suggestedBleed(size, this.#card)) ?? '0';
  }

  fillsCard(name: string): boolean {
    const size = this.#files.sizeOf(name);
    return size !== undefined && nearlyFills(size, this.#card);
  }
}

export function lookFor(columns: Columns, rows: readonly DeckRow[], card: Size, pictures: DeckPictures): Look {
  if (Math.min(card.width, card.height) < SMALLEST_CARD) return 'counter';
  const art = rows.map((row) => textOf(row.cells[headerFor('icon', row, columns) ?? ''] ?? null));
  if (!art.some(Boolean)) return 'plain';
  const names = art.filter(isPictureName);
  if (names.length < art.length || !names.slice(0, SAMPLED_PICTURES).every((name) => pictures.fillsCard(name)))
    return 'classic';
  const others = besidePictures(columns);
  const letters = rows.map(({ cells }) => others.reduce((sum, header) => sum + textOf(cells[header]!).length, 0));
  return letters.every((count) => count === 0)
    ? 'picture'
    : letters.every((count) => count <= MOST_OVER_A_PAINTING)
      ? 'painted'
      : 'classic';
}
