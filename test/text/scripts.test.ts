import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDict, PDFDocument, PDFName } from 'pdf-lib';
import { expect, test } from 'vitest';
import { buildAndRead, MANIFEST, problemsOf, ROOT, smallGame } from '../support/game.ts';

const LINES = '<pages gap="5mm">{{#each lines}}<text WIDTH>{{this}}</text>{{/each}}</pages>';

function gameOf(lines, { width = '', language = 'en' } = {}) {
  return smallGame(LINES.replace('WIDTH', width), {
    'content/lines.yaml': JSON.stringify(lines),
    'content/game.yaml': `${MANIFEST}language: ${language}\n`,
  });
}

async function fontsIn(path) {
  const objects = (await PDFDocument.load(readFileSync(path))).context.enumerateIndirectObjects();
  return objects.flatMap(([, object]) =>
    object instanceof PDFDict && object.has(PDFName.of('FontName')) ? [String(object.get(PDFName.of('FontName')))] : [],
  );
}

const linesOf = ({ runs }) =>
  [...Map.groupBy(runs, ({ y }) => y.toFixed(1)).values()].map((line) => line.map(({ text }) => text).join(''));

test.each([
  'office affine fjord',
  'Žluťoučký kůň, Łódź, Ελληνικά, Кириллица',
  '★ ♥ ♠ ✓ → ⚔ ⚀',
  'السلام عليكم، لا إله',
  'مُحَمَّد يكتب',
  'בְּרֵאשִׁית שלום',
  'नमस्ते किताब क्षत्रिय धर्म',
  'น้ำที่นี่ ทำงาน',
  '日本語の「文章」です。',
  'Latin Кир 日本 हिन्दी ไทย ★',
  '<b> & </text> (x) \\ 007 1.10',
])('%s copies as typed', async (line) => {
  const { pages } = await buildAndRead(gameOf([line]));
  expect(pages[0].text.replaceAll(' ', '')).toBe(line.replaceAll(' ', ''));
});

test('right-to-left words run from the right, and digits and Latin inside them from the left', async () => {
  const { pages } = await buildAndRead(gameOf(['first كتاب جميل last', 'واحد 123 abc اثنان']));
  const x = (word) => pages[0].runs.find(({ text }) => text.includes(word)).x;
  expect(['last', 'كتاب', 'جميل', 'first'].map(x)).toEqual(
    ['last', 'كتاب', 'جميل', 'first'].map(x).toSorted((a, b) => b - a),
  );
  expect(x('واحد')).toBeGreaterThan(x('123'));
  expect(x('123')).toBeGreaterThan(x('اثنان'));
  expect(x('واحد')).toBeGreaterThan(170);
});

test('Japanese wraps, and no line starts with closing punctuation', async () => {
  const { pages } = await buildAndRead(
    gameOf(['これは、「とても」長い文章です。'.repeat(8)], { width: 'width="41mm"', language: 'ja' }),
  );
  expect(linesOf(pages[0]).length).toBeGreaterThan(8);
  for (const line of linesOf(pages[0])) expect(line).not.toMatch(/^[、。」]|「$/);
});

test('Thai breaks between words', async () => {
  const { pages } = await buildAndRead(gameOf(['โรงเรียน'.repeat(12)], { width: 'width="40mm"', language: 'th' }));
  expect(linesOf(pages[0]).length).toBeGreaterThan(2);
  for (const line of linesOf(pages[0])) expect(line).toMatch(/^(โรง|เรียน)+$/);
});

test("a word wider than its line is hyphenated by its language's rules", async () => {
  const { pages } = await buildAndRead(gameOf(['Donaudampfschifffahrt'], { width: 'width="27mm"', language: 'de' }));
  expect(linesOf(pages[0]).map((line) => line.replace('\u00ad', ''))).toEqual(['Donaudampf', 'schifffahrt']);
});

test('English is not broken inside a word unless hyphens are asked for', async () => {
  const words = 'an extraordinary and uncharacteristically complicated announcement of it';
  const { pages } = await buildAndRead(gameOf([words], { width: 'width="40mm"' }));
  expect(linesOf(pages[0]).join(' ')).toBe(words);
  const hyphenated = await buildAndRead(gameOf([words], { width: 'width="40mm" hyphens="auto"' }));
  expect(linesOf(hyphenated.pages[0]).join(' ')).not.toBe(words);
});

test('only the fonts that the text needs are embedded, each as a subset', async () => {
  expect(await fontsIn((await buildAndRead(gameOf(['plain']))).path)).toEqual([
    expect.stringMatching(/^\/[A-Z]{6}\+EBGaramond-Regular$/),
  ]);
  const { path, files } = await buildAndRead(gameOf(['plain 日本']));
  expect((await fontsIn(path)).join()).toContain('NotoSerifJP');
  expect(files[0].bytes).toBeLessThan(30_000);
});

test('a font put where the error says mends a missing glyph', async () => {
  const game = gameOf(['𐌰 ꦲ']);
  const [problem] = await problemsOf(game);
  expect(problem.hint).toContain(join(game, 'templates', 'fonts'));

  const other = gameOf(['ภาษา']);
  mkdirSync(join(other, 'templates', 'fonts'));
  copyFileSync(
    join(ROOT, 'node_modules/@expo-google-fonts/noto-sans-thai-looped/100Thin/NotoSansThaiLooped_100Thin.ttf'),
    join(other, 'templates/fonts/Mine.ttf'),
  );
  expect((await fontsIn((await buildAndRead(other)).path)).join()).toContain('Thin');
});
