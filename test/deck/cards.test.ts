import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kitpress, ROOT, scratch } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';
import { barred, cardsIn, printDeck, refusal } from './decks.ts';
import { jpeg, svg } from './picture-files.ts';

const LONG =
  'Each player in turn picks a guild that nobody has picked, pays its tithe, and keeps its privilege until the next assembly.';
const FULL = `NAME,Type,cost,Emblem,Description,Snark,Qty,Power,Era,Origin
Grand Assembly of Guilds,Event,+5(A),lorc/castle,"${LONG}",Who called it?,1,007,ancient,Under the northern ridge
`;

describe('the default card', () => {
  test('prints every column but the count and the icon', async () => {
    const { text, cards, diagnostics, path } = await printDeck(
      { 'cards.csv': FULL },
      { column: { snark: 'flavor', emblem: 'icon' } },
    );
    for (const words of [
      'Grand Assembly of Guilds',
      'Event',
      '+5(A)',
      LONG,
      'Who called it?',
      '007 Power',
      'Era ancient',
      'Origin Under the northern ridge',
      'game-icons.net',
    ])
      expect(text).toContain(words);
    expect(text).not.toMatch(/castle|Emblem|Snark|Qty/);
    expect([cards, diagnostics, basename(path)]).toEqual([1, [], expect.stringMatching(/^cards-a4-single-\w{6}.pdf$/)]);
  });

  test.each([
    ['mini-american', 41, 63],
    ['poker', 63.5, 88.9],
    ['tarot', 69.85, 120.65],
    ['a6', 105, 148],
    ['63mm', 63, 63],
  ])('keeps its text in the safe zone at %s', async (size, width, height) => {
    const { pages } = await printDeck({ 'a.csv': FULL }, { size, format: 'press' });
    const [page] = pages.filter(({ text }) => text.includes('Guilds'));
    const [left, top] = [(page.width - width) / 2, (page.height - height) / 2];
    expect(page.text).toContain(LONG);
    for (const run of page.runs) {
      expect(Math.min(run.x - left, left + width - run.x - run.width), run.text).toBeGreaterThan(3.175);
      expect(Math.min(run.y - 0.25 * run.size - top, top + height - run.y - 0.09 * run.size), run.text).toBeGreaterThan(
        3.175,
      );
    }
  });

  test('reads marks, and leaves stray ones as typed', async () => {
    const { text } = await printDeck({ 'a.yaml': '- text: "*At the end, **gain** :crown: if 2*3 < {{x}} <b>"' });
    expect(text).toMatch(/\*At the end, gain if 2\*3 < \{\{x\}\} <b>/);
  });

  test('drops nothing that has no place of its own', async () => {
    const row =
      '- { title: Tax, name: Levy, cost: 2 wood and 1 stone, tags: [law, old], needs: { gold: 2 }, card: x, zero: 0 }';
    const { text } = await printDeck({ 'a.yaml': row });
    for (const words of [
      'Tax',
      'Levy',
      'cost 2 wood and 1 stone',
      'tags law, old',
      'needs gold: 2',
      'x card',
      '0 zero',
    ])
      expect(text).toContain(words);
  });

  test('takes a back as text, icon or picture, and else has a common one', async () => {
    const files = { 'a.csv': 'title,back\nA,Crown\nB,:crown:\nC,art/b.jpg\nD,\n', 'art/b.jpg': jpeg(800, 1120) };
    const { pages, path } = await printDeck(files, { sides: 'long-edge' });
    expect(pages[1].text.match(/crown|jpg/gi)).toEqual(['Crown']);
    const { darkness } = await renderPage(await openPdf(path), 2, 30);
    expect(darkness({ x: 15, y: 20, width: 20, height: 30 })).toBeGreaterThan(0.95);
    expect(darkness({ x: 160, y: 140, width: 20, height: 20 })).toBeGreaterThan(0.15);
  });

  test('takes icons and pictures from beside the data, and embeds each once', async () => {
    const files = {
      'a.csv': 'title,art,qty\nA,rune,1\nB,p.jpg,5\nC,p.jpg,9\n',
      'icons/rune.svg': svg('<circle cx="5" cy="5" r="5"/>'),
      'images/p.jpg': jpeg(),
    };
    const { path, text } = await printDeck(files);
    expect(readFileSync(path, 'latin1').match(/DCTDecode/g)).toHaveLength(1);
    expect(text).not.toContain('game-icons');
  });

  test.each([
    ['title,icon\nA,crown\nB,crwn\n', 'no icon "crwn"', /crown/],
    ['title,image\nA,\nB,https://example.invalid/a\n', 'never fetches', /download/],
    [`title,body,icon\nA,x,crown\nB,${'word '.repeat(900)}\n`, 'does not fit', /shorten/],
  ])('shows a fault at its row (%#)', async (csv, message, hint) => {
    const [problem] = await refusal({ 'a.csv': csv });
    expect(problem).toMatchObject({
      file: expect.stringMatching(/a\.csv$/),
      line: 3,
      message: expect.stringContaining(message),
      hint: expect.stringMatching(hint),
    });
  });

  test("--lang sets the direction and the engine's own words", async () => {
    const files = { 'a.csv': 'title,cost,icon\nA,7,crown\n' };
    const costLeads = ({ pages: [{ runs }] }) =>
      runs.find(({ text }) => text === '7').x < runs.find(({ text }) => text === 'A').x;
    expect([costLeads(await printDeck(files)), costLeads(await printDeck(files, { lang: 'ar' }))]).toEqual([
      true,
      false,
    ]);
    expect((await printDeck(files, { lang: 'de' })).text).toContain('Seite 1');
  });
});

describe("a deck's own template", () => {
  const CSV = 'Name,Hit Points,Copies,Players\nA,0,2,\nB,,1,4+\nC,3,,2-3\nD,1,0,\n';

  test('reads columns by their header or a usual name, in any case', async () => {
    const template = barred('title', 'NAME', '[Hit Points]', 'hitPoints', 'default hit_points "none"', 'cost');
    const printed = await printDeck({ 'a.csv': CSV, 'card.hbs': template });
    expect(cardsIn(printed)).toEqual(['A|A|0|0|0|', 'A|A|0|0|0|', 'B|B|||none|', 'C|C|3|3|3|']);
    expect(printed.diagnostics).toEqual([]);
  });

  test('gets --players, and a warning for a column that it leaves out', async () => {
    const printed = await printDeck({ 'a.csv': CSV, 'card.hbs': barred('title') }, { players: 4 });
    expect([cardsIn(printed), basename(printed.path)]).toEqual([['A', 'A', 'B'], 'a-4p-a4-card-single.pdf']);
    expect(printed.diagnostics).toMatchObject([
      { line: 1, column: 6, message: expect.stringContaining('"Hit Points"') },
    ]);
  });

  test('is not multiplied twice when it sets the count itself', async () => {
    const template = barred('title').replace('<card', '<card count="{{count}}"');
    expect(cardsIn(await printDeck({ 'a.csv': CSV, 'card.hbs': template }))).toEqual(['A', 'A', 'B', 'C']);
  });

  test('has the theme and partials beside it, and gives way to --size', async () => {
    const files = {
      'a.csv': 'title,qty\nA,2\n',
      'card.hbs': '<card size="30mm">{{> name}}</card>',
      'partials/name.hbs': '<text style="big">{{title}}</text>',
      'theme.yaml': 'styles:\n  big: { font-size: 20pt }',
    };
    const [first, second] = (await printDeck(files, { size: '50x50mm' })).pages[0].runs.filter(
      ({ text }) => text === 'A',
    );
    expect([first.size, Math.round(second.x - first.x)]).toEqual([20, 50]);
  });

  test('is told of a misspelt column', async () => {
    const problems = await refusal({ 'a.csv': 'title,Power\nA,1\n', 'card.hbs': barred('title', 'Powr') });
    expect(problems).toContainEqual(expect.objectContaining({ severity: 'error', hint: 'did you mean "Power"?' }));
  });

  test('the benchmark card shrinks in half points from 9 pt', async () => {
    const yaml = [1, 3, 4]
      .map((times) => `- { title: T, type: Y, cost: 1, icon: heart, body: "${`${LONG} `.repeat(times)}" }`)
      .join('\n');
    const files = {
      'a.yaml': yaml,
      'icons/heart.svg': svg('<path d="M0 0H9V9Z"/>'),
      'card.hbs': readFileSync(join(ROOT, 'bench', 'deck.hbs')),
    };
    const { runs } = (await printDeck(files)).pages[0];
    const sizes = [...new Set(runs.filter(({ text }) => text.includes('Each')).map(({ size }) => size))];
    expect(sizes).toEqual([9, 7.5, 6.5]);
  });
});

test('the command writes a deck, and tells content errors from wrong usage', () => {
  const cwd = scratch({ 'my cards.csv': FULL, 'bad.csv': 'title,qty\nA,many\n' });
  const done = kitpress(['deck', 'my cards.csv', '--column', 'Snark=quote', '--size', 'tarot'], { cwd });
  expect([done.status, done.stderr]).toEqual([0, '']);
  expect(done.stdout).toMatch(/my.cards-a4-tarot-\w{6}\.pdf: 2 pages[^]*1 card\./);
  expect(kitpress(['deck', 'bad.csv'], { cwd }).status).toBe(1);
  expect(kitpress(['deck', 'my cards.csv', '--column', 'Snrk=quote'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean "Snark"?'),
  });
});

test("the manual's table and template make a deck", async () => {
  const manual = readFileSync(join(ROOT, 'docs', 'decks.md'), 'utf8');
  const [csv, template] = ['csv', 'hbs'].map((kind) => manual.split(`\`\`\`${kind}\n`)[1].split('```')[0]);
  const { text, cards } = await printDeck({ 'cards.csv': csv, 'card.hbs': template });
  expect(cards).toBe(2);
  expect(text).toMatch(/Lantern Keeper When you explore, gain 2 ?\. 4/);
});
