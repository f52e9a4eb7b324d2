import { readFileSync } from 'node:fs';
import { PDFDict, PDFDocument, PDFName } from 'pdf-lib';
import { expect, test } from 'vitest';
import { MANIFEST } from '../support/game.ts';
import { print } from './pieces.ts';

const get = (dictionary, key) => dictionary.lookup(PDFName.of(key));

async function tagsOf(role, content, files) {
  const { context } = await PDFDocument.load(readFileSync((await print(`<pages>${content}</pages>`, {}, files)).path));
  const objects = context.enumerateIndirectObjects().map(([, object]) => object);
  return objects.filter((object) => object instanceof PDFDict && get(object, 'S') === PDFName.of(role));
}

test('a head is that of its column, or of its row where it stands beside data', async () => {
  const heads = await tagsOf('TH', '<table><tr><th>A</th><th>B</th></tr><tr><th>C</th><td>D</td></tr></table>');
  expect(heads.map((head) => String(get(get(head, 'A'), 'Scope')))).toEqual(['/Column', '/Column', '/Row']);
});

test("an icon is said in the game's words, or else as English, and decoration is not said", async () => {
  const game = { 'content/game.yaml': `${MANIFEST}language: de\nicons: { two-coins: Gold }\n` };
  const icons = '<icon name="two-coins"/><icon name="crown-of-thorns"/><icon name="rose" role="decoration"/>';
  const figures = await tagsOf('Figure', `<text>A ${icons}</text>`, game);
  expect(figures.map((figure) => [get(figure, 'Alt').decodeText(), get(figure, 'Lang')?.decodeText()])).toEqual([
    ['Gold', undefined],
    ['crown of thorns', 'en'],
  ]);
});
