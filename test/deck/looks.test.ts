import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deck, newGame } from '../../src/index.ts';
import { LOOKS } from '../../src/options/card-options.ts';
import { scratch } from '../support/game.ts';
import { openPdf, readPdf, renderPage } from '../support/pdf.ts';
import { printDeck } from './decks.ts';
import { jpeg } from './picture-files.ts';

const PICTURES = { 'tall.jpg': jpeg(750, 1050), 'wide.jpg': jpeg(1200, 500) };
const FULL = 'title,type,cost,image,body,quote,Power,Era,back\nSkiff,Boat,3,tall.jpg,Sail on,Ahoy,7,the old days,Row\n';

test.each([
  ['plain', 'title,body\nA,Words\n'],
  ['classic', 'title,GameIcon\nA,crown\n'],
  ['classic', 'title,image\nA,wide.jpg\n'],
  ['classic', `title,image,body\nA,tall.jpg,${'long rules '.repeat(30)}\n`],
  ['painted', 'title,image,body\nA,tall.jpg,Words\n'],
  ['picture', 'image,count\ntall.jpg,2\n'],
  ['counter', 'title\nA\n', { size: '16mm' }],
])('%s is chosen for table %#', async (look, table, options) => {
  expect((await printDeck({ 'a.csv': table, ...PICTURES }, options)).notes).toContainEqual(
    expect.stringContaining(`Look: ${look}.`),
  );
});

test.each(LOOKS)('%s prints each column or names it, inside the safe zone', async (look) => {
  const size = look === 'counter' ? '40mm' : 'poker';
  const { text, notes, diagnostics } = await printDeck(
    { 'a.csv': FULL, ...PICTURES },
    { look, size, format: 'press', sides: 'long-edge' },
  );
  const cells = {
    title: 'Skiff',
    type: 'Boat',
    cost: '3',
    body: 'Sail on',
    quote: 'Ahoy',
    Power: '7',
    Era: 'old days',
    back: 'Row',
  };
  for (const [header, words] of Object.entries(cells))
    expect(
      text.replaceAll(' ', '').toLowerCase().includes(words.replace(' ', '').toLowerCase()) ||
        notes.join().includes(`${header} → left out`),
      header,
    ).toBe(true);
  expect(diagnostics).toEqual([]);
});

test.each(LOOKS)('new copies %s as a template that prints the same', async (look) => {
  const folder = join(scratch(), 'mine');
  newGame({ folder, from: look });
  const options = {
    file: join(folder, 'cards.csv'),
    out: folder,
    paper: 'a4',
    size: look === 'counter' ? '16mm' : 'poker',
  };
  const runsOf = async (more) => (await readPdf((await deck({ ...options, ...more })).files[0].path))[0].runs;
  expect(await runsOf({ template: join(folder, 'card.hbs') })).toEqual(await runsOf({ look }));
});

test('rules too long for a card go on to the next, at 7 pt or more', async () => {
  const { text, pages } = await printDeck({ 'a.csv': `title,body\nQuake,${'tremble and fall '.repeat(150)}\n` });
  expect(text.match(/tremble/g)).toHaveLength(150);
  expect(
    Math.min(...pages[0].runs.filter((run) => run.text.includes('tremble')).map(({ size }) => size)),
  ).toBeGreaterThanOrEqual(7);
});

test('a color column colours its card, and a value that is no colour is printed', async () => {
  const { path, pages, text } = await printDeck({ 'a.csv': 'title,body,color\nOne,x,#ff0000\nTwo,x,W/U\n' });
  const { data, width } = await renderPage(await openPdf(path), 1, 25.4);
  const { x, y } = pages[0].runs.find((run) => run.text === 'One');
  const [red, green, blue] = data.subarray(4 * (Math.round(y - 2) * width + Math.round(x - 10)));
  expect([red > 180, green, blue]).toEqual([true, 0, 0]);
  expect([text.includes('W/U'), text.includes('ff0000')]).toEqual([true, false]);
});

test('--gap leaves bare paper between pieces', async () => {
  const files = {
    'a.csv': 'title\nA\nB\n',
    'card.hbs': '<card size="40mm" background="black"><text color="white">{{title}}</text></card>',
  };
  const { path, pages } = await printDeck(files, { gap: '4mm' });
  const [first, second] = pages[0].runs;
  const { darkness } = await renderPage(await openPdf(path), 1, 100);
  expect(second.x - first.x).toBeCloseTo(44, 1);
  expect(
    [37, 41, 45].map((right) => Math.round(darkness({ x: first.x + right, y: first.y + 15, width: 2, height: 5 }))),
  ).toEqual([1, 0, 1]);
});
