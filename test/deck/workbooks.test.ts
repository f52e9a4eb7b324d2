// Workbooks that a spreadsheet program wrote.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildAndRead, smallGame } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';
import { barred, cardsIn, printDeck } from './decks.ts';
import { workbook } from './workbook.ts';

const saved = (name) => readFileSync(join(import.meta.dirname, 'workbooks', name));
const HARBOUR = { 'a.xlsx': saved('harbour.xlsx') };

test('the default card prints what is in view, and the rest is named', async () => {
  const { text, cards, notes, diagnostics } = await printDeck(HARBOUR);
  expect(cards).toBe(4);
  for (const words of ['Skiff', 'Raft', 'Barge', '4 Hull']) expect(text).toContain(words);
  expect(text).not.toMatch(/too strong|cut this|draft|Stats/);
  expect(diagnostics).toMatchObject([{ line: 5, message: expect.stringContaining('hides or filters out') }]);
  for (const said of [/header in rows 2-3/, /Notes → left out \(hidden/, /sheet "Ideas"/, /row 1\b/, /row 7\b/])
    expect(notes.join('\n')).toMatch(said);
});

test('a template can read a hidden column, in a deck as in a game', async () => {
  const template = barred('Title', 'Sail', 'Hull', 'Notes');
  const cards = ['Skiff|2|1|too strong?', 'Raft|0|1|cut this', 'Barge|1|4|'];
  expect([...new Set(cardsIn(await printDeck({ ...HARBOUR, 'card.hbs': template })))]).toEqual(cards);
  const game = smallGame(`{{#each cards}}${template}{{/each}}`, { 'content/cards.xlsx': HARBOUR['a.xlsx'] });
  expect(cardsIn((await buildAndRead(game)).pages[0])).toEqual(cards);
});

test('a struck-out number is struck out, and a bold word is bold', async () => {
  const template = '<card padding="4mm"><text font-size="40pt">{{rich Text}}</text></card>';
  const inkOf = async (file) => {
    const { path, pages } = await printDeck({ 'a.xlsx': file, 'card.hbs': template });
    const { darkness } = await renderPage(await openPdf(path), 1, 80);
    const runs = ['Move', 'quickly'].map((word) => pages[0].runs.find(({ text }) => text.includes(word)));
    return runs.map(({ x, y }) => darkness({ x, y: y - 10, width: 55, height: 12 }));
  };
  const plain = await inkOf(workbook({ A: [['Text'], ['Move 32 quickly']] }));
  const styled = await inkOf(HARBOUR['a.xlsx']);
  expect(styled[0]).toBeGreaterThan(plain[0] * 1.01);
  expect(styled[1]).toBeGreaterThan(plain[1] * 1.2);
});

test('a picture that lies over a row is its art', async () => {
  const template =
    '<card padding="4mm"><text>{{title}}</text>{{#if art}}<image src="{{art}}" height="40mm"/>{{/if}}</card>';
  const { path, pages } = await printDeck({ 'a.xlsx': saved('pictured.xlsx'), 'card.hbs': template });
  const { darkness } = await renderPage(await openPdf(path), 1, 30);
  const under = ({ x, y }) => Math.round(darkness({ x: x + 20, y: y + 15, width: 10, height: 10 }));
  expect(pages[0].runs.filter(({ text }) => /Plain|Night/.test(text)).map(under)).toEqual([0, 1]);
});

test('text that a format hides is left out and named, and a cell with two values prints one', async () => {
  const cells = [
    { type: 'str', value: 'unseen', format: ';;;' },
    { type: 'inlineStr', xml: '<v>once</v><is><t>once</t></is>' },
  ];
  const printed = await printDeck({
    'a.xlsx': workbook({
      A: [
        ['title', 'cost', 'body'],
        ['A', ...cells],
      ],
    }),
    'card.hbs': barred('title', 'cost', 'body'),
  });
  expect(cardsIn(printed)).toEqual(['A||once']);
  expect(printed.notes.join()).toContain('column B of row 2');
});
