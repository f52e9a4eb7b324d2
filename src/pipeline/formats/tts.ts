import { resolve } from 'pathe';
// --format tts: each item of the kit as a deck for Tabletop Simulator.
import { safeName } from '../../data/safe-name.ts';
import { pngWriter } from '../../export/png/write-png.ts';
import { tabletop, type TableCard, type TableDeck } from '../../export/tabletop.ts';
import { entriesIn } from '../draw.ts';
import { printableGroups, type Printable } from '../printables.ts';
import type { ExportRequest, Output, PlannedFile } from './format.ts';

export function exportTabletop({ host, composed, out, dpi, inked, stem }: ExportRequest): Output {
  const cards = new Map<Printable, TableCard>();
  // The copies of an item go into one deck.
  const items = Map.groupBy(printableGroups(composed, entriesIn(composed), 0), ({ printables }) => printables[0]);
  const decks = [...items.values()].map((groups): TableDeck => {
    const { name, title, set, blank } = groups[0]!;
    const cardOf = (face: Printable): TableCard => ({
      // The table shows a name on hover, and in a search of the deck.
      title: set?.secret ? undefined : face.title,
      front: face.draw(),
      back: (face.back ?? blank).draw(),
    });
    const all = groups.flatMap(({ printables }) => printables.map((face) => cards.getOrInsertComputed(face, cardOf)));
    return { name: safeName(name.toLowerCase()), title, shape: set?.shape ?? 'rect', cards: all };
  });
  const folder = stem();
  const urlOf = (picture: string): string =>
    host.files.urlOf(resolve(host.files.workingFolder(), out, folder, picture));
  const { pictures, savedObject } = tabletop(composed.captions.title, decks, dpi, urlOf);
  const writePng = pngWriter(host.pixels);
  const files: PlannedFile[] = [
    { name: `${folder}/${folder}.json`, pages: 1, write: () => `${JSON.stringify(savedObject, undefined, 2)}\n` },
    ...pictures.map((picture) => ({
      name: `${folder}/${picture.name}`,
      pages: 1,
      write: () => writePng(inked(picture.frame), picture.dpi),
    })),
  ];
  // One sheet at a time, since each takes up to 64 MiB and its pictures keep the cores busy.
  return { files, credited: false };
}
