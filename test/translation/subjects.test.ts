// Decks and fill files in other languages, and translators' own tools.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { worksheetOf } from '../../src/commands/translate.ts';
import { nodeHost } from '../../src/host/node.ts';
import { formatTranslation } from '../../src/i18n/translation/write-file.ts';
import { deck, translate } from '../../src/index.ts';
import { buildAndRead, editFile, scratch, smallGame } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';
import { fillIn } from './fill-in.ts';

async function printDeck(file, options) {
  const result = await deck({ file, paper: 'a4', out: scratch(), ...options });
  return { ...result, pages: (await readPdf(result.files[0].path)).map(({ text }) => text) };
}
const deckFile = (text, files = {}) => join(scratch({ 'cards.csv': text, ...files }), 'cards.csv');

describe('a bare deck', () => {
  const [HEADER, WOLF, BEAR] = ['title,body,icon,Power\n', 'Wolf,Bite.,wolf-head,2+\n', 'Bear,Maul.,bear-head,3\n'];

  test('offers its words and labels, and keeps them through sorting', async () => {
    const file = deckFile(HEADER + WOLF + BEAR);
    const { path, total } = await translate({ game: file, lang: 'pl' });
    expect([path.endsWith('cards.pl.yaml'), total]).toEqual([true, 5]);
    fillIn(path, { Wolf: 'Wilk', 'Bite.': 'Gryź.', Bear: 'Miś', Power: 'Siła' }, true);
    writeFileSync(file, HEADER + BEAR + WOLF);
    const { pages, fellBack } = await printDeck(file, { lang: 'pl' });
    expect(pages[0]).toMatch(/^Miś Maul\. 3 Siła Wilk Gryź\. 2\+ Siła/);
    expect(fellBack).toEqual({ en: 1 });
  });

  test.each(['title,title_pl', 'Name (en),Name (pl)'])('has translations in the columns %s', async (header) => {
    const file = deckFile(`${header}\nWolf,Wilk\n`);
    expect((await printDeck(file)).pages[0]).not.toContain('Wilk');
    const [front, back] = (await printDeck(file, { backLang: 'pl' })).pages;
    expect([front.split(' ')[0], back.split(' ')[0]]).toEqual(['Wolf', 'Wilk']);
    await expect(printDeck(file, { backLang: 'fr' })).rejects.toThrow('no translation into fr');
  });

  test('has columns that only look like languages', async () => {
    const { pages } = await printDeck(deckFile('title,cost,cost_pt,title_id\nWolf,1,77,abc\n'));
    expect(pages[0]).toMatch(/77.*abc/);
  });

  test('speaks two languages on one face', async () => {
    const card = '<card><text>{{title}}</text><text lang="pl">{{title}}</text><text lang="en">{{title}}</text></card>';
    const file = deckFile('title,title_pl\nWolf,Wilk\n', { 'card.hbs': card });
    const template = join(file, '..', 'card.hbs');
    expect((await printDeck(file, { template })).pages[0]).toMatch(/^Wolf Wilk Wolf/);
    expect((await printDeck(file, { template, lang: 'pl' })).pages[0]).toMatch(/^Wilk Wilk Wolf/);
  });
});

describe('a fill file', () => {
  const FILL = 'name: The {Grey} Wolf\nside: good\n';
  const game = () =>
    smallGame('<pages><field name="name"/><tick name="side" value="good"/></pages>', {
      'content/examples/party.yaml': FILL,
      'mine.yaml': FILL,
    });

  test.each([
    ['an example, with its game', () => 'party', (root) => root.examples.party],
    ["the user's own, beside itself", (folder) => join(folder, 'mine.yaml'), (root) => root.fill],
  ])('is translated as %s', async (_, fillOf, stringsOf) => {
    const folder = game();
    const fill = fillOf(folder);
    const { path } = await translate({ game: folder, lang: 'pl', fill });
    expect(stringsOf(parse(readFileSync(path, 'utf8')).pl)).toEqual({ name: '' });
    if (fill !== 'party') await translate({ game: folder, lang: 'pl' });
    fillIn(path, { 'The {Grey} Wolf': 'Szary {Wilk}' });
    const { pages, diagnostics } = await buildAndRead(folder, { lang: 'pl', fill });
    expect([pages[0].text, diagnostics]).toEqual(['Szary {Wilk}', []]);
  });
});

describe('exchange', () => {
  const AWKWARD = '=1+1 "a" \\ <b> & \u00a0_x0041_\nż';

  async function started() {
    const game = smallGame(
      '<pages><text>{{words.sum}}{{words.old}}{{words.fresh}}</text><image src="{{words.art}}" height="9mm"/></pages>',
      {
        'content/words.yaml': 'sum: =A+B\nold: Before\nfresh: New\ngone: Gone\nart: a.svg',
        'templates/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1Z"/></svg>',
      },
    );
    const { path } = await translate({ game, lang: 'pl' });
    fillIn(path, { '=A+B': AWKWARD, Before: 'Dawniej', Gone: 'Precz' }, true);
    editFile(path, '    sum:', '    # my note\n    sum:');
    editFile(join(game, 'content/words.yaml'), /Before|gone: Gone\n/g, (found) =>
      found === 'Before' ? 'Earlier' : '',
    );
    await translate({ game, lang: 'pl' });
    return { game, path, text: () => readFileSync(path, 'utf8') };
  }

  const editPo = (file) => editFile(file, 'msgid "New"\nmsgstr ""', 'msgid "New"\nmsgstr "Nowy"');
  function editWorkbook(file) {
    const parts = unzipSync(readFileSync(file));
    expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
    parts['xl/sharedStrings.xml'] = strToU8(strFromU8(parts['xl/sharedStrings.xml']).replace('Dawniej', 'Nowy'));
    writeFileSync(file, zipSync(parts));
  }

  test.each([
    ['pl.po', editPo, { fresh: 'Nowy', old: 'Dawniej' }, 1],
    ['pl.xlsx', editWorkbook, { fresh: '', old: 'Nowy' }, 0],
  ])('%s goes out and comes back whole', async (name, edit, words, stale) => {
    const { game, path, text } = await started();
    const [file, before] = [join(scratch(), name), text()];
    await translate({ game, out: file });
    writeFileSync(path, 'pl: {}');
    await translate({ game, from: file });
    expect(text()).toBe(before);

    edit(file);
    await expect(translate({ game, out: file })).rejects.toThrow('would be lost');
    await expect(translate({ game, from: file, lang: 'de' })).rejects.toThrow('into pl, not de');
    expect(await translate({ game, from: file })).toMatchObject({ stale, setAside: 1 });
    expect(parse(text()).pl.words).toEqual({ sum: AWKWARD, ...words });
  });

  test('the strings as data make the same file again', async () => {
    const { game, text } = await started();
    const { place: _, ...worksheet } = await worksheetOf(nodeHost, { game, lang: 'pl' });
    expect(worksheet.rows).toContainEqual(
      expect.objectContaining({
        key: 'words.old',
        source: 'Earlier',
        translation: 'Dawniej',
        where: 'Main',
        status: 'changed',
      }),
    );
    expect(formatTranslation(structuredClone(worksheet))).toBe(text());
  });
});
