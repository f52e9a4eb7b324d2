import { join } from 'node:path';
import { deck } from '../../src/index.ts';
import { scratch } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

/** The first of `files` is the table, and card.hbs, if there is one, the template. */
export async function printDeck(files, options = {}) {
  const folder = scratch(files);
  const file = join(folder, Object.keys(files)[0]);
  const template = files['card.hbs'] && join(folder, 'card.hbs');
  const result = await deck({ file, template, paper: 'a4', sides: 'single', out: join(folder, 'out'), ...options });
  const { path } = result.files[0];
  const pages = await readPdf(path);
  return { ...result, path, pages, text: pages.map(({ text }) => text).join(' ') };
}

/** The diagnostics of a deck that is refused, or else its usage error. */
export const refusal = (files, options) =>
  printDeck(files, options).then(
    () => [],
    (error) => error.diagnostics ?? error,
  );

/** A template that prints these names between bars, and a way to read its cards back. */
export const barred = (...names) =>
  `<card padding="4mm"><text font-size="7pt">«${names.map((name) => `{{${name}}}`).join('|')}»</text></card>`;
export const cardsIn = ({ text }) => [...text.matchAll(/«(.*?)»/g)].map(([, card]) => card);
