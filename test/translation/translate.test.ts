import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { PSEUDO } from '../../src/i18n/translation/pseudo.ts';
import { translate } from '../../src/index.ts';
import { buildAndRead, editFile, kitpress, problemsOf, smallGame, writeFiles } from '../support/game.ts';

const WORDS = `greeting: Hello
draw: "Draw {hand, plural, one {# card} other {# cards}}."
steps:
  - First step
  - Second step
icon: crown
`;
const TEMPLATE =
  '<pages title="{{words.greeting}}"><icon name="{{words.icon}}"/><text>{{rich words.greeting}}</text><text>{{words.draw}}</text>{{#each words.steps}}<text>{{this}}</text>{{/each}}</pages>';
const POLISH = {
  Sample: 'Próbka',
  Main: 'Główna',
  Hello: 'Cześć',
  '{players,': '{players, plural, one {# gracz} few {# graczy} many {# graczy} other {# gracza}}',
  'First step': 'Pierwszy krok',
  'Second step': 'Drugi krok',
  Draw: 'Dobierz {hand, plural, one {# kartę} few {# karty} many {# kart} other {# karty}}.',
};

/** A game whose own strings are all translated, as a person would: between the quotes. */
async function translatedGame(lang = 'pl') {
  const game = smallGame(TEMPLATE, {
    'content/words.yaml': WORDS,
    'content/rules.yaml': 'values:\n  hand: players + 1\n',
  });
  const { path } = await translate({ game, lang });
  const fill = (all, source, key) =>
    `#. source: ${source}\n${key}"${POLISH[source] ?? POLISH[source.split(' ')[0]] ?? source}"`;
  editFile(path, /#\. source: (.*)\n(.*: )""/g, fill);
  return { game, path, source: join(game, 'content', 'words.yaml'), text: () => readFileSync(path, 'utf8') };
}

const lineOf = (text, words) => text.split('\n').findIndex((line) => line.includes(words)) + 1;

describe('kitpress translate', () => {
  test('writes plain nested YAML with each source text and its place', async () => {
    const game = smallGame(TEMPLATE, { 'content/words.yaml': WORDS, 'content/rules.yaml': 'values: { hand: 2 }' });
    const result = await translate({ game, lang: 'pl' });
    const text = readFileSync(join(game, 'content', 'locales', 'pl.yaml'), 'utf8');
    expect(result).toMatchObject({ done: 0, missing: result.total });
    expect(parse(text).pl.words).toEqual({ greeting: '', draw: '', steps: { 1: '', 2: '' } });
    expect(text).toContain('#. where: Main › Hello\n    #. source: Hello\n    greeting: ""');
  });

  test('changes nothing when nothing has changed', async () => {
    const { game, text } = await translatedGame();
    const before = text();
    expect(await translate({ game, lang: 'pl' })).toMatchObject({ missing: 0, stale: 0 });
    expect(text()).toBe(before);
  });

  test('adds, marks, follows and sets aside, and keeps every translation and comment', async () => {
    const { game, path, source, text } = await translatedGame();
    editFile(path, 'greeting: "Cześć"', '# informal\n    greeting: "Cześć" # or Witaj');
    editFile(path, '    steps:', '    # the list\n    steps:');
    editFile(path, '"Drugi krok"', '|- # a block\n        Drugi # krok');
    writeFileSync(path, `# mine, at the top\n${text()}# and at the end\n`);
    writeFileSync(
      source,
      WORDS.replace('Hello', 'Good day')
        .replace('  - Second step\n', '')
        .replace('  - First', '  - Before all\n  - Even earlier\n  - First'),
    );
    editFile(source, '  - Even earlier\n', '');

    expect(await translate({ game, lang: 'pl' })).toMatchObject({ missing: 1, stale: 1, setAside: 1 });
    expect(parse(text()).pl).toMatchObject({
      words: { greeting: 'Cześć', steps: { 1: '', 2: 'Pierwszy krok' } },
      _unused: { 'words.steps.2': 'Drugi # krok' },
    });
    expect(text()).toMatch(/CHANGED.*It was: Hello\n\s+#\. source: Good day/);
    for (const comment of [
      '# mine, at the top',
      '# informal',
      '# or Witaj',
      '# the list',
      '# a block',
      '# and at the end',
    ])
      expect(text().split(comment).length).toBe(2);

    writeFileSync(source, WORDS);
    expect(await translate({ game, lang: 'pl' })).toMatchObject({ missing: 0, stale: 0, setAside: 0 });
    expect(parse(text()).pl.words.steps).toEqual({ 1: 'Pierwszy krok', 2: 'Drugi # krok' });
  });

  test('leaves a file that it cannot read as it is', async () => {
    const { game, path, text } = await translatedGame();
    editFile(path, '"Cześć"', '"Cześć');
    const before = text();
    await expect(translate({ game, lang: 'pl' })).rejects.toMatchObject({ name: 'ContentError' });
    expect(text()).toBe(before);
  });

  test('for a bundled game, writes in the current folder, where build finds it', () => {
    const { cwd, stdout } = kitpress(['translate', '--lang', 'cs']);
    expect(stdout).toMatch(/^heart-of-the-rose\.cs\.yaml \(Czech\): 0 of \d+ strings done/);
    editFile(join(cwd, 'heart-of-the-rose.cs.yaml'), 'title: ""', 'title: "Srdce růže"');
    for (const lang of ['cs', 'heart-of-the-rose.cs.yaml']) {
      expect(kitpress(['build', '--lang', lang, '--only', 'cover'], { cwd }).stdout).toMatch(
        /5p-a4-cs-cover\.pdf.*\d+ strings fell back to en/s,
      );
    }
  });
});

describe('--lang', () => {
  test("plurals follow the language, with the rules' numbers", async () => {
    const { game } = await translatedGame();
    const { pages, fellBack, diagnostics } = await buildAndRead(game, { lang: 'pl', players: 3 });
    expect([fellBack, diagnostics]).toEqual([{}, []]);
    expect(pages[0].text).toContain('Cześć Dobierz 4 karty. Pierwszy krok Drugi krok');
  });

  test('pt-BR falls back to pt, then to the source, and counts both', async () => {
    const { game } = await translatedGame();
    writeFiles(game, {
      'content/locales/pt.yaml': 'pt: { words: { greeting: Olá, steps: [Primeiro] } }',
      'content/locales/pt-BR.yaml': 'words: { greeting: Oi }',
    });
    const { pages, fellBack } = await buildAndRead(game, { lang: 'pt_br' });
    expect(pages[0].text).toContain('Oi Draw 4 cards. Primeiro Second step');
    expect(fellBack).toEqual({ pt: 1, en: 2 });
  });

  test('a file that a platform has saved without its comments still works', async () => {
    const { game, path, text } = await translatedGame();
    writeFileSync(path, stringify(parse(text())));
    expect(await problemsOf(game, { lang: path })).toEqual([]);
  });

  test("numerals, lists and capitals are the language's", async () => {
    const game = smallGame(
      '<pages><text>{{players}}</text><text>{{list-or words.items}}</text><text text-transform="uppercase">{{words.city}}</text></pages>',
      {
        'content/words.yaml': 'items: [a, b, c]\ncity: istanbul',
        'content/locales/tr.yaml': 'words: { city: istanbul }',
        'content/locales/ar-EG.yaml': 'words: { city: x }',
      },
    );
    expect((await buildAndRead(game, { lang: 'tr' })).pages[0].text).toBe('3 a, b veya c İSTANBUL');
    expect((await buildAndRead(game, { lang: 'ar-EG' })).pages[0].text).toContain('٣');
  });

  test("a translation cannot change a rule's number: the source is printed instead", async () => {
    const { game, path, text } = await translatedGame();
    editFile(path, /"Dobierz.*"/, '"Dobierz 7 kart."');
    expect((await buildAndRead(game, { lang: 'pl' })).pages[0].text).toContain('Draw 4 cards.');
    expect(await problemsOf(game, { lang: 'pl' })).toMatchObject([
      { severity: 'error', message: expect.stringContaining('{hand}'), line: lineOf(text(), 'Dobierz') },
    ]);
  });

  test.each(['Cześć *', '**Cześć', 'Cześć {', '} <b> {{', "l'été d''or"])(
    'a stray mark prints as typed: %s',
    async (typed) => {
      const { game, path } = await translatedGame();
      editFile(path, 'Cześć', typed);
      expect((await buildAndRead(game, { lang: 'pl' })).pages[0].text).toContain(`${typed} Dobierz`);
    },
  );

  test("check names each fault at the translation's own line", async () => {
    const { game, path, source, text } = await translatedGame();
    editFile(source, 'First step', 'The first step');
    editFile(path, '"Drugi krok"', '""');
    editFile(path, 'greeting: "Cześć"', 'greeting: "வணக்கம்"\n    greting: "Hej"');
    editFile(path, '"Dobierz ', `"Dobierz ${'bardzo '.repeat(40)}`);
    editFile(join(game, 'templates', 'main.hbs'), '<text>{{words.draw}}', '<text height="5mm">{{words.draw}}');
    const found = await problemsOf(game, { lang: 'pl', players: 3 });
    expect(new Set(found.map(({ file }) => file))).toEqual(new Set([path]));
    expect(Object.fromEntries(found.map(({ line, message }) => [line, message]))).toEqual({
      [lineOf(text(), 'Pierwszy')]: expect.stringContaining('stale'),
      [lineOf(text(), '"2": ""')]: expect.stringContaining('missing'),
      [lineOf(text(), 'greting')]: expect.stringContaining('unknown key'),
      [lineOf(text(), 'வ')]: expect.stringContaining('no font has'),
      [lineOf(text(), 'bardzo')]: expect.stringMatching(/\d\.\d mm too tall/),
    });
  });

  test('pseudo is accented and 40% longer, and keeps placeholders', async () => {
    const { game } = await translatedGame();
    const [plain, pseudo] = await Promise.all(
      ['en', 'pseudo'].map(async (lang) => (await buildAndRead(game, { lang })).pages[0].text),
    );
    expect(pseudo).toMatch(/^Héllö.* 4 çárdš/);
    expect(pseudo.length).toBeGreaterThan(1.3 * plain.length);
    const sentence = 'A longer sentence, where rounding counts for little, grows by two fifths.';
    expect(PSEUDO.pseudo.translate(sentence).length / sentence.length).toBeCloseTo(1.4, 1);
  });
});
