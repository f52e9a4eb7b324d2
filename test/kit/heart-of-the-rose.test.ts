import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { build, rules } from '../../src/index.ts';
import { buildAndRead, copyOfGame, editFile, problemsOf, scratch } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';

const GAME = 'heart-of-the-rose';
const PAPERS = { a4: [210, 297], letter: [215.9, 279.4] };
const DECKS = {
  3: { I: 21, II: 21, III: 21, blank: 5 },
  4: { I: 25, II: 25, III: 25, blank: 5 },
  5: { I: 30, II: 30, III: 30, blank: 6 },
};
const SHEETS = { 3: 18, 4: 20, 5: 22 };
const SET_UP = { 3: '41 to 43', 4: '52 to 54', 5: '59 to 63' };

const kits = new Map();
const kit = (options = {}) => kits.getOrInsertComputed(JSON.stringify(options), () => buildAndRead(GAME, options));
const partOf = (pages, title) => pages.filter(({ text }) => text.includes(`Heart of the Rose ${title} `));
const numerals = (pages) =>
  pages.flatMap(({ runs }) => runs.filter(({ size }) => size > 25)).flatMap(({ text }) => text.trim().split(/\s+/));

/** Blanks have no text, so they are counted by their figures in the PDF's tags. */
async function figuresOn(path, pages, alt) {
  const document = await openPdf(path);
  const count = (node) => (node.alt === alt ? 1 : (node.children ?? []).reduce((sum, child) => sum + count(child), 0));
  const trees = await Promise.all(pages.map(async ({ number }) => (await document.getPage(number)).getStructTree()));
  return trees.reduce((sum, tree) => sum + (tree ? count(tree) : 0), 0);
}

describe.each([3, 4, 5])('%i players', (players) => {
  test.each(['a4', 'letter'])('on %s: page sizes, margins and type sizes', async (paper) => {
    const { pages, diagnostics } = await kit({ players, paper });
    expect(diagnostics).toEqual([]);
    expect(pages.length / 2).toBe(SHEETS[players]);
    const cards = pages.filter(({ text }) => text.includes('· Element cards ·'));
    expect(cards.map(({ text }) => text.match(/Made by the Thorn/g).length)).toEqual([8, 8, 8, 8]);
    // A page that shrinks to fit shrinks its headings too.
    const ofRules = [...partOf(pages, 'Reference'), ...pages.filter(({ text }) => /^The \w+ In play/.test(text))];
    expect(ofRules.map(({ runs }) => runs.some(({ size }) => Math.abs(size - 14) < 0.01))).toEqual(
      Array(4 + players).fill(true),
    );
    for (const { width, height, runs } of pages) {
      expect([width, height]).toEqual(PAPERS[paper].map((side) => expect.closeTo(side, 1)));
      for (const run of runs.filter(({ degrees }) => degrees === 0)) {
        expect(Math.min(run.x, run.y, width - run.x - run.width, height - run.y)).toBeGreaterThan(6.35);
      }
    }
    // Smaller still are only the numerals inside token symbols.
    const words = partOf(pages, 'Power sheets')
      .flatMap(({ runs }) => runs)
      .filter(({ text }) => /[a-z]{2}/.test(text));
    expect(Math.min(...words.map(({ size }) => size))).toBeGreaterThanOrEqual(8.5);
    expect(words.find(({ text }) => text.includes('A common craft')).size).toBe(11);
  });

  test('the tokens in the PDF are those of the rules', async () => {
    const { pages, path } = await kit({ players, paper: 'a4' });
    const sheets = pages.filter(({ text }) => text.includes('· Tokens ·'));
    const counts = Object.fromEntries(
      Object.entries(Object.groupBy(numerals(sheets), String)).map(([kind, all]) => [kind, all.length]),
    );
    const printed = { ...counts, blank: await figuresOn(path, sheets, 'blank token') };
    expect(printed).toEqual(DECKS[players]);
    expect(Object.values(printed).reduce((sum, count) => sum + count)).toBe(
      rules({ game: GAME }).players[players].deckSize,
    );
    for (const sheet of sheets) expect(new Set(numerals([sheet])).size).toBe(3);
    expect(partOf(pages, 'Set-up')[1].text).toContain(`Set-up takes ${SET_UP[players]} tokens`);
  });

  test('each Power in play has two sheets and a Name Card, and no other is asked for anything', async () => {
    const { pages } = await kit({ players, paper: 'a4' });
    const powers = ['Shadow', 'Rose', 'Thorn', ...(players === 5 ? ['Hidden'] : []), ...(players > 3 ? ['Shorn'] : [])];
    const sheets = partOf(pages, 'Power sheets');
    expect(sheets.map(({ text }) => /^(The \w+|Spell Book)/.exec(text)[1])).toEqual([
      ...powers.flatMap((name) => [`The ${name}`, `The ${name}`]),
      'Spell Book',
    ]);
    const cards = pages.filter(({ text }) => text.includes('· Element cards ·'));
    const everything = [...sheets, ...cards].map(({ text }) => text).join(' ');
    expect(everything.includes('Hidden')).toBe(players === 5);
    // With three players the Shorn is one Ally card.
    expect(everything.match(/Shorn/g).length > 1).toBe(players > 3);
    expect(everything.match(/Made by the Thorn/g).length).toBe(32);
    for (const name of powers) expect(cards.at(-1).text).toContain(`The ${name}`);
    const shared = partOf(pages, 'Reference')[0].text.match(/Shared by the table/g) ?? [];
    expect(shared.length).toBe(5 - players);
  });
});

test('as one two-sided job, every one-sided page has a blank back, and the cover names the card stock', async () => {
  const { pages, files } = await kit({ players: 5, paper: 'a4' });
  const oneSided = partOf(pages, 'Power sheets');
  expect(oneSided.length).toBe(11);
  for (const { number } of [...oneSided, ...pages.filter(({ text }) => /· (Element cards|Tokens) ·/.test(text))]) {
    expect([number % 2, pages[number].text]).toEqual([1, '']);
  }
  const onCard = pages.filter(({ text }) => /· (Element cards|Tokens) ·/.test(text));
  expect(files[0].onCard).toEqual({ first: onCard[0].number, last: pages.length, sheets: onCard.length });
  expect(pages[0].text).toContain(`Pages ${onCard[0].number}–${pages.length} go on card stock: 6 sheets`);
  expect(files[0].bytes).toBeLessThan(600_000);
});

test('the map and the mat are on the backs of pages that play does not need', async () => {
  const { pages } = await kit({ players: 5, paper: 'a4' });
  const fronts = ['Map', 'Table mat'].map((title) => pages[partOf(pages, title)[0].number - 2]);
  expect(fronts).toMatchObject([
    { number: 1, text: expect.stringContaining('In this kit') },
    { number: 5, text: expect.stringMatching(/^Archetypes/) },
  ]);
});

test.each(['de', 'es', 'ja', 'ar'])('in %s, five players take 22 sheets on either paper', async (lang) => {
  for (const paper of ['a4', 'letter']) expect((await buildAndRead(GAME, { lang, paper })).pages).toHaveLength(44);
});

test.each(['3x5in', 'a7'])('on %s, each Element is an index card of its own', async (paper) => {
  const { pages } = await kit({ paper, only: ['cards/elements'] });
  expect(pages.map(({ text }) => text.match(/Made by the Thorn/g).length)).toEqual(Array(32).fill(1));
});

test('a form has fields for tokens, Corruption and Mercy, each on a page of its owner', async () => {
  const { path, pages } = await kit({ fillable: true, only: ['sheets'] });
  const document = await openPdf(path);
  const found = [];
  for (const { number, text } of pages) {
    for (const { fieldName } of await (await document.getPage(number)).getAnnotations())
      if (/^\w+\.(tokens|corruption|mercy)$/.test(fieldName)) found.push(`${text.split(' ')[1]}: ${fieldName}`);
  }
  expect(found).toEqual([
    'Shadow: shadow.tokens',
    'Shadow: shadow.mercy',
    ...['Rose', 'Thorn', 'Hidden', 'Shorn'].flatMap((name) =>
      ['corruption', 'tokens'].map((field) => `${name}: ${name.toLowerCase()}.${field}`),
    ),
  ]);
});

test.each(['a4', 'letter'])('one-sided on %s: 29 sheets, with no blank page', async (paper) => {
  const { pages } = await kit({ paper, sides: 'single' });
  expect(pages.filter(({ text }) => text).length).toBe(29);
  expect(pages.length).toBe(29);
  expect(pages[0].text).toContain('Glue, for the token sheets');
  expect(numerals(pages.slice(-4)).length).toBe(90);
});

test("feet and cross-references give the kit's own pages", async () => {
  const { pages } = await kit({ players: 5, paper: 'a4' });
  for (const { text, number } of pages.filter((page) => / 5 players · \d+$/.test(page.text)))
    expect(text).toMatch(new RegExp(`· ${number}$`));
  const all = pages.map(({ text }) => text).join(' ');
  const target = (pattern) => pages[Number(pattern.exec(all)[1]) - 1].text;
  expect(target(/opposes another \(page (\d+)\)/)).toMatch(/^Tests and Magic/);
  expect(target(/Choose on page (\d+)/)).toMatch(/^Archetypes/);
  expect(target(/at a price \(page (\d+)\)/)).toMatch(/^Corruption/);
  expect(target(/ends in fear \(page (\d+)\)/)).toMatch(/^Endings/);
});

test('it holds every list of terms, and credits the author and the icons', async () => {
  const { pages } = await kit({ players: 5, paper: 'a4' });
  const lists = [
    [0, 'Emily Care Boss,Black & Green Games,unofficial,game-icons.net'],
    [
      3,
      'Mountain,Field,Hill,Forest,Meadow,Grotto,Lake,River,Swamp,Ruins,Road,Temple,Butte,Ravine,Cave,Sea,Harbor,Island',
    ],
    [4, 'Crown,Wand,Sword,Hound,Swan,Flame,Veil,Earth,Coin,Pot,Nail,Hat,Jug'],
    [
      6,
      'True Name,Mask,Realm,Place,Door,Bane,Relationships,Power,Greed,Conquest,Revenge,Love,Loss,Fear,Mercy is active',
    ],
    [29, 'Takes back their highest token,lowest token that the Shadow spent,Shield'],
    [
      31,
      'Lost,Abandoned,Exiled,Transformed,Resisting,Captured,Forgotten,Ruling,Reunited,Healed,Serves,Celebrated,Settled,Mastery',
    ],
  ];
  for (const [index, terms] of lists)
    expect(terms.split(',').filter((term) => !pages[index].text.includes(term))).toEqual([]);
});

test.each(['en', 'pseudo'])('in %s, the Need lies wholly under the pattern once the flap is folded', async (lang) => {
  const { pages, path } = await kit({ only: ['sheets/shadow'], paper: 'letter', lang });
  const { darkness } = await renderPage(await openPdf(path), 1);
  const dense = Array.from({ length: 279 }, (_, y) => y).filter(
    (y) => y > 150 && darkness({ x: 15, y, width: 186, height: 1 }) > 0.5,
  );
  const above = pages[0].runs.filter(({ y }) => y < dense[0]);
  const crease = Math.max(...above.map(({ y }) => y)) - 1;
  const heading = above.findLast(({ text }) => /^(Need|Ñéé)/.test(text));
  // Folded up, the pattern's far edge lands as far above the crease as it lay below.
  expect(2 * crease - dense.at(-1)).toBeLessThan(heading.y - 4);
  expect(dense.length).toBeGreaterThan(45);
});

test('token backs are alike, and blank faces carry as much ink as the others', async () => {
  const { path, pages } = await kit({ only: ['tokens'] });
  const document = await openPdf(path);
  const [front, back] = [await renderPage(document, 1, 127), await renderPage(document, 2, 127)];
  const cells = Array.from({ length: 54 }, (_, index) => ({
    x: 15 + 30 * (index % 6),
    y: 13.5 + 30 * Math.floor(index / 6),
    width: 30,
    height: 30,
  }));
  // Also where a printer has drifted by almost 4 mm.
  const backs = [0, 3.8, -3.8].flatMap((drift) =>
    cells.map((cell) => back.darkness({ ...cell, x: cell.x + drift, y: cell.y + drift })),
  );
  expect(Math.min(...backs)).toBeGreaterThan(0.35);
  expect(Math.max(...backs) - Math.min(...backs)).toBeLessThan(0.01);
  const numbered = (cell) =>
    pages[0].runs.some(({ x, y }) => x > cell.x && x < cell.x + 30 && y > cell.y && y < cell.y + 30);
  const [inks, blanks] = [cells.filter(numbered), cells.filter((cell) => !numbered(cell))].map((some) =>
    some.map((cell) => front.darkness(cell)),
  );
  expect(blanks.length).toBeGreaterThan(0);
  for (const ink of blanks) expect(ink > Math.min(...inks) && ink < Math.max(...inks)).toBe(true);
});

test('the same input gives the same bytes', async () => {
  const [first, second] = [
    await kit({ players: 5, paper: 'a4' }),
    await build({ game: GAME, paper: 'a4', out: scratch() }),
  ];
  expect(readFileSync(second.files[0].path).equals(readFileSync(first.path))).toBe(true);
});

test('the PDF is tagged, titled and bookmarked', async () => {
  const document = await openPdf((await kit({ players: 5, paper: 'a4' })).path);
  const outline = await document.getOutline();
  expect(outline.map(({ title }) => title)).toEqual([
    'Cover',
    'Map',
    'Set-up',
    'Table mat',
    'Power sheets',
    'Reference',
    'Cards',
    'Tokens',
  ]);
  expect(outline[4].items.length).toBe(11);
  expect((await document.getMetadata()).info).toMatchObject({ Title: 'Heart of the Rose · 5 players', Language: 'en' });
  const roles = (node) => [node.role, ...(node.children ?? []).flatMap(roles)];
  expect(roles(await (await document.getPage(4)).getStructTree())).toEqual(
    expect.arrayContaining(['H2', 'P', 'L', 'LI', 'Table', 'TH', 'TD', 'Figure']),
  );
});

test('a number changed in tokens.yaml changes wherever it is printed', async () => {
  const game = copyOfGame(GAME);
  const file = join(game, 'content', GAME, 'tokens.yaml');
  editFile(file, 'III: 1, random numbered: 9', 'III: 1, random numbered: 8');
  editFile(file, 'corruptionLimit: 10', 'corruptionLimit: 12');
  const all = (await buildAndRead(game)).pages.map(({ text }) => text).join(' ');
  expect([all.match(/\b9 ×/g), all.match(/\b8 ×/g).length]).toEqual([null, 2]);
  expect([all.match(/\b10 (points|Corruption)/g), all.match(/\b12 (points|Corruption)/g).length]).toEqual([null, 4]);
});

test('a deck that is short of set-up is an error at its line, and one short of the reserve a warning', async () => {
  const game = copyOfGame(GAME);
  const file = join(game, 'content', GAME, 'tokens.yaml');
  editFile(file, 'I: 30, II: 30, III: 30', 'I: 18, II: 18, III: 18');
  await expect(build({ game, out: scratch() })).rejects.toMatchObject({
    diagnostics: [
      {
        severity: 'error',
        excerpt: expect.stringContaining('I: 18'),
        detail: expect.stringContaining('57'),
        hint: expect.stringContaining('add 3'),
      },
    ],
  });
  editFile(file, 'I: 18, II: 18, III: 18', 'I: 20, II: 20, III: 20');
  expect(await problemsOf(game, { players: 5 })).toMatchObject([{ severity: 'warning' }]);
});
