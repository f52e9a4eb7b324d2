import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePDFRawStream, PDFDocument, PDFName } from 'pdf-lib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { describeChanges } from '../../src/cli/changes.ts';
import { build, deck } from '../../src/index.ts';
import { MANIFEST, scratch, smallGame } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

const CARD =
  '<card padding="5mm"><text>{{title}}</text><text>{{text}}</text><back padding="5mm"><text>{{back}}</text></back></card>';
const textsOf = async ({ files }) => (await readPdf(files[0].path)).map(({ runs }) => runs.map(({ text }) => text));
const told = (changes) => changes.map(({ count, title, reason }) => `${count} ${title} ${reason}`);
const pathOf = ({ files }) => files[0].path;

/** Each from a folder of its own, so that no path is ever the same. */
function deckOf(rows, options = {}, files = {}) {
  const folder = scratch({ 'cards.csv': ['title,text,back,count', ...rows].join('\n'), 'card.hbs': CARD, ...files });
  return deck({
    file: join(folder, 'cards.csv'),
    template: join(folder, 'card.hbs'),
    paper: 'a4',
    out: scratch(),
    ...options,
  });
}
const kitOf = (template, options, files) =>
  build({ game: smallGame(template, files), paper: 'a4', out: scratch(), ...options });

async function manifestIn(path) {
  const { catalog } = await PDFDocument.load(readFileSync(path));
  const stream = ['PieceInfo', 'kitpress', 'Private'].reduce((from, key) => from.lookup(PDFName.of(key)), catalog);
  return new TextDecoder().decode(decodePDFRawStream(stream).decode());
}

test('new, changed and more numerous cards share a sheet, and that file stands for the whole deck', async () => {
  const same = Array.from({ length: 12 }, (_, at) => `Filler ${at},idle,sun,1`);
  const first = await deckOf([
    'Ant,bites,sun,2',
    'Bat,flits,sun,1',
    'Cat,naps,sun,1',
    'Doe,runs,sun,3',
    'Eel,slips,sun,1',
    ...same,
  ]);
  const rows = [
    ...same.toReversed(),
    'Fox,hides,sun,1',
    'Ant,stings,sun,2',
    'Cat,naps,sun,3',
    'Doe,runs,sun,1',
    'Eel,slips,moon,1',
  ];
  const second = await deckOf(rows, { since: pathOf(first) });
  expect(told(second.changes.printed)).toEqual(['2 Ant changed', '2 Cat more', '1 Eel changed', '1 Fox new']);
  expect(told(second.changes.takeOut)).toEqual(['2 Ant changed', '1 Bat gone', '2 Doe fewer', '1 Eel changed']);
  const [fronts, backs, ...more] = await textsOf(second);
  expect(fronts.filter((text) => /^[A-Z]\w\w$/.test(text))).toEqual(['Fox', 'Ant', 'Ant', 'Cat', 'Cat', 'Eel']);
  expect([backs, more]).toEqual([['sun', 'sun', 'sun', 'sun', 'sun', 'moon'], []]);

  const third = await deckOf(rows, { since: pathOf(second), paper: 'letter' });
  expect(third.files).toEqual([]);
  expect(describeChanges(third.changes).join()).toMatch(/^Nothing has changed since/);
});

test('a picture counts by what it holds', async () => {
  const png = (background) =>
    sharp({ create: { width: 600, height: 600, channels: 3, background } })
      .png()
      .toBuffer();
  const files = {
    'card.hbs': '<card title="{{title}}"><image src="{{text}}" width="20mm"/></card>',
    'a.png': await png('red'),
  };
  const since = pathOf(await deckOf(['Ant,a.png,,1', 'Bat,a.png,,1'], {}, files));
  const changed = { ...files, 'moved.png': files['a.png'], 'a.png': await png('blue') };
  const { changes } = await deckOf(['Ant,moved.png,,1', 'Bat,a.png,,1'], { since }, changed);
  expect(told(changes.printed)).toEqual(['1 Bat changed']);
});

const pages = (letters) =>
  `<pages>${letters.replaceAll(/./g, '<text break-before="page">$&</text>')}<text position="absolute" left="20mm" bottom="20mm">no. <page-number/></text></pages>`;
const pieces = (id, ...titles) =>
  `<pieces id="${id}">${titles.map((title) => `<card id="c-${title}" title="${title}" padding="5mm"><text>${title}</text></card>`).join('')}</pieces>`;

test('a page comes with its number and its other side, and cards of two sets share a sheet', async () => {
  const since = pathOf(await kitOf(pages('abcdef') + pieces('x', 'Ant', 'Bat') + pieces('y', 'Cat')));
  const edited = pages('abcDef') + pieces('x', 'Ant', 'Bee') + pieces('y', 'Cow');
  const [three, four, cards, ...more] = await textsOf(await kitOf(edited, { since }));
  expect([three, four, cards.slice(0, 2), more]).toEqual([['c', 'no. 3'], ['D', 'no. 4'], ['Bee', 'Cow'], []]);

  const some = await kitOf(edited, { since, only: ['main/x'] });
  expect(told(some.changes.takeOut)).toEqual(['1 Bat gone']);
  expect(told((await kitOf(edited, { since: pathOf(some) })).changes.printed)).toEqual([
    '1 Main, pages 3-4 changed',
    '1 Cow new',
  ]);
});

test('the list tells neither where a secret piece lies, nor a filled secret', async () => {
  const tokens = (...titles) => pieces('x', ...titles).replace('<pieces id="x">', '<pieces secret="true"><back/>');
  const [one, other] = [await kitOf(tokens('Ant', 'Bat', 'Cat')), await kitOf(tokens('Cat', 'Ant', 'Bat'))];
  expect(await manifestIn(pathOf(one))).toBe(await manifestIn(pathOf(other)));

  const files = { 'content/game.yaml': `${MANIFEST}handouts: { spy: { holds: [main/spy], secrets: [plan] } }` };
  const sheets = '<pages><text>All</text></pages><pages id="spy"><field name="plan"/></pages>';
  const lists = [];
  for (const plan of ['north', 'south']) {
    const fill = join(scratch({ 'fill.yaml': `plan: ${plan}` }), 'fill.yaml');
    for (const { path } of (await kitOf(sheets, { fill, handouts: true }, files)).files)
      lists.push(await manifestIn(path));
  }
  expect([lists.length, new Set(lists).size]).toEqual([4, 1]);
  await expect(kitOf(sheets, { handouts: true, since: pathOf(one) }, files)).rejects.toThrow(
    'does not go with --handouts',
  );
});

test('a file without a sound list is refused', async () => {
  const own = readFileSync(pathOf(await deckOf(['Ant,bites,sun,1'])));
  const at = own.indexOf('stream', own.indexOf('/KitpressManifest'));
  const since = join(scratch(), 'old.pdf');
  for (const [bytes, message] of [
    [await (await PDFDocument.create()).save(), 'has no list of its pieces'],
    ['title\nAnt', 'is not a PDF'],
    [Buffer.from(own).fill(7, at + 12, at + 30), 'is damaged'],
  ]) {
    writeFileSync(since, bytes);
    await expect(deckOf(['Ant,bites,sun,1'], { since })).rejects.toThrow(message);
  }
});

test('cards are picked by number, title or id, and keep their numbers', async () => {
  const files = { 'card.hbs': '<card padding="5mm"><text>#{{@root.number}} {{title}}</text></card>' };
  const rows = ['Ant,,,1', 'Bat,,,2', '"Gorm, the Bold",,,1', 'Doe,,,1', 'Lantern Keeper,,,1', 'Fox,,,1'];
  const picked = async (...cards) =>
    (await textsOf(await deckOf(rows, { cards }, files)))[0].filter((text) => text.startsWith('#'));
  expect(await picked('lantern-keeper', '1-2')).toEqual(['#1 Ant', '#2 Bat', '#2 Bat', '#5 Lantern Keeper']);
  expect(await picked('Gorm', 'the Bold', '6')).toEqual(['#3 Gorm, the Bold', '#6 Fox']);
  await expect(picked('7')).rejects.toMatchObject({ hint: expect.stringContaining('from 1 to 6') });

  const kit = pages('a') + pieces('x', 'Ant', 'Bat', 'Cat') + pieces('y', 'Doe', 'Eel');
  const [cards, ...more] = await textsOf(await kitOf(kit, { only: ['main/c-Ant', 'main/cat', 'main/y/2'] }));
  expect([cards.slice(0, -1), more]).toEqual([['Ant', 'Cat', 'Eel'], []]);
  await expect(kitOf(kit, { only: ['main/Batt'] })).rejects.toMatchObject({ hint: 'did you mean "Bat"?' });
});
