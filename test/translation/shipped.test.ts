// What ships must stay whole: a translation that is incomplete or stale fails here.
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { buildAndRead, ROOT } from '../support/game.ts';

const LANGUAGES = { 'heart-of-the-rose': ['ar', 'de', 'es', 'fr', 'ja', 'pl'], lights: ['es'] };

test.each(Object.entries(LANGUAGES))('%s is clean for every count, paper and language', async (game, languages) => {
  expect(await check({ game })).toMatchObject({ diagnostics: [], checked: { languages: ['en', ...languages] } });
});

test.each(Object.keys(LANGUAGES).flatMap((game) => ['pseudo', 'pseudo-rtl'].map((lang) => [game, lang])))(
  '%s is clean in %s',
  async (game, lang) => {
    // One paper each keeps the test short: Letter is the shorter, and A4 the narrower.
    const paper = lang === 'pseudo' ? 'letter' : 'a4';
    expect((await check({ game, lang, paper })).diagnostics).toEqual([]);
  },
);

test('every file says that it is model-translated and unreviewed', () => {
  for (const file of globSync('content/*/locales/*.yaml', { cwd: ROOT })) {
    expect([basename(file), readFileSync(join(ROOT, file), 'utf8').split('\n')[0]]).toEqual([
      basename(file),
      expect.stringMatching(/^# Model-translated and unreviewed/),
    ]);
  }
});

test.each(LANGUAGES['heart-of-the-rose'])(
  'the kit in %s keeps its pages, has no English left, and says so in its credits',
  async (lang) => {
    const { pages, fellBack } = await buildAndRead('heart-of-the-rose', { lang, paper: 'letter' });
    expect([pages.length, fellBack]).toEqual([44, {}]);
    expect(pages.slice(1).flatMap(({ text }) => text.match(/\b(the|and|your|Shadow)\b/gi) ?? [])).toEqual([]);
    const credit = /credit: "(.+)"/.exec(
      readFileSync(join(ROOT, 'content/heart-of-the-rose/locales', `${lang}.yaml`), 'utf8'),
    )[1];
    expect(pages[0].text.replaceAll(/\s/g, '')).toContain(credit.replaceAll(/\s/g, ''));
  },
);

test('a right-to-left kit is mirrored', async () => {
  const [english, arabic] = await Promise.all(
    ['en', 'ar'].map(
      async (lang) => (await buildAndRead('heart-of-the-rose', { lang, only: ['tokens', 'sheets/rose'] })).pages,
    ),
  );
  const title = (pages) => pages[0].runs.find(({ size }) => size > 24);
  expect(210 - title(arabic).x - title(arabic).width).toBeCloseTo(title(english).x, 0);
  const firstRow = (pages) =>
    pages[4].runs
      .filter(({ y }) => y < 40)
      .toSorted((a, b) => a.x - b.x)
      .map(({ text }) => text);
  expect(firstRow(arabic)).toEqual(firstRow(english).toReversed());
});

test.each(Object.keys(LANGUAGES))('no printed word of %s escapes translation', async (game) => {
  const { pages } = await buildAndRead(game, { lang: 'pseudo' });
  // Pseudo puts an accent on each of these letters. Names are not translated.
  const plain = pages
    .flatMap(({ text }) => text.match(/\p{L}+/gu) ?? [])
    .filter((word) => /^[A-Za-z]+$/.test(word) && /[aceinosu]/.test(word));
  expect(new Set(plain).difference(new Set(['Emily', 'Care', 'Boss']))).toEqual(new Set());
});
