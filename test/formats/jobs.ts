import { join } from 'node:path';
import { readPdf } from '../support/pdf.ts';

const FORMAT_1 = join(import.meta.dirname, '1');
const [rose, lights] = ['heart-of-the-rose', 'lights'].map((name) => join(FORMAT_1, 'content', name));

export const RELEASED_JOBS = {
  'a game with a fill file': { game: rose, fill: 'quick-start' },
  'a translation': { game: rose, players: 3, lang: 'de' },
  'a translation with a fill file': { game: lights, lang: 'es', fill: 'party' },
  'the starter game': { game: join(FORMAT_1, 'starter') },
};

export async function wordsIn(pdf) {
  const text = (await readPdf(pdf)).map((page) => page.text).join(' ');
  return [...new Set(text.toLowerCase().match(/\p{L}{4,}/gu))].sort((a, b) => a.localeCompare(b));
}
