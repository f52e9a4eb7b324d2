// --format tts: each item of the kit as a deck for Tabletop Simulator.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { entriesIn } from '../draw.ts';
import { writePng } from '../../export/png/write-png.ts';
import { safeName } from '../../host/save.ts';
import { tabletop, type TableCard, type TableDeck } from '../../export/tabletop.ts';
import type { ExportRequest, Output, PlannedFile } from './format.ts';
import { PICTURES_AT_ONCE } from './images.ts';
import { pilesOf, type Leaf } from '../printables.ts';

export function exportTabletop({ composed, out, dpi, inked, stem }: ExportRequest): Output {
  const cards = new Map<Leaf, TableCard>();
  // The copies of an item go into one deck.
  const items = Map.groupBy(pilesOf(composed, entriesIn(composed), 0), ({ leaves }) => leaves[0]);
  const decks = [...items.values()].map((piles): TableDeck => {
    const { name, title, set, blank } = piles[0]!;
    const cardOf = (leaf: Leaf): TableCard => ({
      // The table shows a name on hover, and in a search of the deck.
      title: set?.secret ? undefined : leaf.title,
      front: leaf.front,
      back: leaf.back ?? blank,
    });
    const all = piles.flatMap(({ leaves }) => leaves.map((leaf) => cards.getOrInsertComputed(leaf, cardOf)));
    return { name: safeName(name.toLowerCase()), title, shape: set?.shape ?? 'rect', cards: all };
  });
  const folder = stem();
  const urlOf = (picture: string): string => pathToFileURL(resolve(out, folder, picture)).href;
  const { pictures, savedObject } = tabletop(composed.captions.title, decks, dpi, urlOf);
  const files: PlannedFile[] = [
    { name: `${folder}/${folder}.json`, pages: 1, write: () => `${JSON.stringify(savedObject, undefined, 2)}\n` },
    ...pictures.map((picture) => ({
      name: `${folder}/${picture.name}`,
      pages: 1,
      write: () => writePng(inked(picture.frame), picture.dpi),
    })),
  ];
  return { files, credited: false, atOnce: PICTURES_AT_ONCE };
}
