// Each language's own rules for setting type.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument, PDFName } from 'pdf-lib';
import { expect, test } from 'vitest';
import { render } from '../../src/index.ts';
import { holdsIn } from '../../src/text/holds.ts';
import { buildAndRead, problemsOf, ROOT, smallGame } from '../support/game.ts';

const gameIn = (lang, text, attributes = '', files = {}) =>
  smallGame(`<pages><text lang="${lang}" ${attributes}>${text}</text></pages>`, files);
const runsOf = async (...game) => (await buildAndRead(gameIn(...game))).pages[0].runs;
const linesOf = async (...game) =>
  [...Map.groupBy(await runsOf(...game), ({ y }) => y).values()].map((runs) =>
    runs
      .map(({ text }) => text)
      .join('')
      .trim(),
  );
const widthOf = (runs) => runs.at(-1).x + runs.at(-1).width - runs[0].x;

/** The Japanese font under a Chinese one's name. */
function chineseFont() {
  const font = readFileSync(join(ROOT, 'assets/fonts/NotoSerifJP_400Regular.ttf')).toString('latin1');
  const renamed = font.replaceAll('SerifJP', 'SerifTC').replaceAll('\0f\0J\0P', '\0f\0T\0C');
  return { 'templates/fonts/Chinese.ttf': Buffer.from(renamed, 'latin1') };
}

test.each(['pl', 'cs'])('no one-letter word ends a line in %s', async (lang) => {
  const text = 'kot i pies w domu a z nimi o zmroku u bram '.repeat(6);
  const endsShort = async (tag) => (await linesOf(tag, text, 'width="31mm"')).some((line) => / .$/.test(line));
  expect([await endsShort('en'), await endsShort(lang)]).toEqual([true, false]);
});

test('Korean is parted inside a word only where that is wider than a line', () => {
  const holds = holdsIn('적군에게 3의 피해', false);
  expect([1, 5, 6, 8].map((position) => holds(position, {}))).toEqual([
    'if it fits',
    undefined,
    'if it fits',
    undefined,
  ]);
});

test('centred Japanese breaks between phrases, and inside one that is too wide', async () => {
  const text = '森の奥にひそむ灰色の狼たちの王';
  expect(await linesOf('ja', text, 'width="30mm" text-align="center"')).toEqual([
    '森の奥に',
    'ひそむ灰色の',
    '狼たちの王',
  ]);
  expect((await linesOf('ja', text, 'width="8mm" text-align="center"')).join('')).toBe(text);
});

test('Japanese marks close up where two meet', async () => {
  const [apart, together] = [await runsOf('ja', '狼」狼「狼'), await runsOf('ja', '狼狼」「狼')];
  expect(widthOf(together) / widthOf(apart)).toBeCloseTo(4.5 / 5, 2);
});

test.each([
  ['ja', '狼'],
  ['ar', 'ذئب'],
])('small print in %s is as large as English', async (lang, text) => {
  expect((await runsOf(lang, text, 'font-size="7pt"'))[0].size).toBeCloseTo(7, 1);
});

test('figures among Japanese are lining', async () => {
  const [own, lining, usual] = await Promise.all(
    [['ja'], ['en', 'numerals="lining"'], ['en', 'numerals="oldstyle"']].map(async ([lang, attributes]) => {
      const { files } = await render({ command: 'build', game: gameIn(lang, '3', attributes), format: 'svg' });
      return / d="[^"]+"/.exec(new TextDecoder().decode(files[0].bytes))[0];
    }),
  );
  expect([own === lining, own === usual]).toEqual([true, false]);
});

test('Chinese and Japanese each have their own font', async () => {
  expect(await problemsOf(gameIn('zh-Hant', '狼'))).toMatchObject([{ hint: expect.stringContaining('Noto Serif TC') }]);
  for (const [lang, font] of [
    ['ja', 'NotoSerifJP'],
    ['zh-Hant', 'NotoSerifTC'],
  ]) {
    const { path, pages } = await buildAndRead(gameIn(lang, lang === 'ja' ? '狼' : '“狼”', '', chineseFont()));
    const objects = (await PDFDocument.load(readFileSync(path))).context.enumerateIndirectObjects();
    const fonts = objects.flatMap(
      ([, object]) => String(object.get?.(PDFName.of('FontName')) ?? '').match(/\+(\w+)/)?.[1] ?? [],
    );
    expect(fonts).toEqual([font]);
    if (lang !== 'ja') expect(widthOf(pages[0].runs)).toBeCloseTo((3 * 11 * 25.4) / 72, 1);
  }
});

test('Vietnamese in small capitals has no small letter', async () => {
  const runs = await runsOf('vi', 'Chuẩn bị', 'font-variant="small-caps" font-size="20pt"');
  // The font has no small capitals for these two, which are then capitals at a smaller size.
  expect(runs.filter(({ size }) => size < 16).map(({ text }) => text)).toEqual(['ẩ', 'ị']);
});
