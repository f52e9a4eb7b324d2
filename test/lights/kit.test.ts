import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildAndRead, copyOfGame, editFile, problemsOf, scratch } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';

// Power/Risk/Fortune for White, Grey and Black, from Miss to Achieve, as the game's notes give them.
const BASE = [
  '1/3/1 1/6/1 1/6/1',
  '7/1/1 1/1/1 1/3/1',
  '8/1/2 2/2/2 1/4/2',
  '9/2/3 3/3/3 2/4/3',
  '10/2/3 4/4/3 2/5/3',
  '11/3/2 5/5/2 3/5/2',
  '12/3/1 6/6/1 3/6/1',
  '12/1/3 6/1/3 3/3/3',
].map((row) => row.split(' ').map((cell) => cell.split('/').map(Number)));

const runOf = (page, text) => page.runs.find((run) => run.text === text);
const pageWith = ({ pages }, text) => pages.find((page) => runOf(page, text));
const numbersIn = (page) => page.runs.filter(({ text }) => /^-?\d+$/.test(text)).sort((a, b) => a.x - b.x);
const occurrences = (page, text) => page.runs.filter((run) => run.text === text).length;

/** The figures between the Miss and Achieve labels, by where they stand: rows, then colours, then columns. */
function resultsOn(page) {
  const [miss, achieve] = [runOf(page, 'Miss'), runOf(page, 'Achieve')];
  const pitch = (achieve.y - miss.y) / (BASE.length - 1);
  return BASE.map((_, row) => {
    const figures = numbersIn(page)
      .filter(({ x, y }) => x > miss.x && Math.abs(y - miss.y - row * pitch) < pitch / 2)
      .map(({ text }) => Number(text));
    return [figures.slice(0, 3), figures.slice(3, 6), figures.slice(6)];
  });
}

/** The first figure after a label, on its row. */
function beside(page, label) {
  const { x, y } = runOf(page, label);
  return numbersIn(page).find((run) => run.x > x && Math.abs(run.y - y) < 3.5)?.text;
}

/** The figure in the dial above a label, if there is one. */
function dialAbove(page, label) {
  const { x, y, width } = runOf(page, label);
  return numbersIn(page).find((run) => run.x > x && run.x < x + width && run.y < y && y - run.y < 14)?.text;
}

let blank, party;
beforeAll(async () => {
  blank = await buildAndRead('lights', { paper: 'letter', sides: 'single' });
  party = await buildAndRead('lights', { fill: 'party', sides: 'single' });
}, 30_000);

describe('the results tables', () => {
  test('print every cell', () => {
    expect(resultsOn(pageWith(blank, 'Roll'))).toEqual(BASE);
  });

  test('have heads that differ in grey', async () => {
    const page = pageWith(blank, 'Roll');
    const { darkness } = await renderPage(await openPdf(blank.path), page.number, 72);
    const [white, grey, black] = ['More positive Qualities', 'As many of each', 'More negative Qualities'].map(
      (rule) => {
        const { x, y, width } = runOf(page, rule);
        return darkness({ x: x + width / 2 - 25, y: y - 9, width: 10, height: 4 });
      },
    );
    expect(white).toBeLessThan(0.02);
    expect(grey).toBeGreaterThan(0.1);
    expect(black).toBeGreaterThan(grey + 0.3);
  });

  test.each([
    ['a row', '    3: { power: 3, risk: 3, fortune: 3 }\n', '', /incomplete: 3 missing/, '  grey:'],
    ['a cell', 'power: 10, risk: 2, ', 'power: 10, ', /incomplete: risk missing/, 'power: 10,'],
    ['a number', 'power: 11,', 'power: lots,', /must be a number/, 'lots'],
  ])('without %s are an error at its line', async (_, from, to, message, place) => {
    const game = copyOfGame('lights');
    const file = join(game, 'content/lights/results.yaml');
    editFile(file, from, to);
    const line =
      readFileSync(file, 'utf8')
        .split('\n')
        .findIndex((text) => text.includes(place)) + 1;
    expect(await problemsOf(game, { players: 2, lang: 'en' })).toMatchObject([
      { severity: 'error', message: expect.stringMatching(message), file: expect.stringMatching(/results/), line },
    ]);
  });
});

describe('a Persona', () => {
  test('has the worked results: Lazare on a White 4, Phillippe on a Black 6', () => {
    expect(resultsOn(pageWith(party, 'Lazare'))[4][0]).toEqual([13, 0, 9]);
    expect(resultsOn(pageWith(party, 'Phillippe'))[6][2]).toEqual([5, 3, 4]);
  });

  test.each([
    ['Lazare', 3, 6, 6, ['2', '1', '3', '4', '3', '1', '-2']],
    ['Phillippe', 2, 3, 3, ['4', '3', '5', '4', '2', '3', '-2']],
  ])('%s has every result and derived value', (name, passion, insight, hope, derived) => {
    const page = pageWith(party, name);
    expect(resultsOn(page)).toEqual(
      BASE.map((row) =>
        row.map(([power, risk, fortune]) => [power + passion, Math.max(0, risk - insight), fortune + hope]),
      ),
    );
    const labels = ['Guard', 'Aid', 'Defense', 'Surrender', 'Lead', 'Stunt Cost', 'Edge Modifier'];
    expect(labels.map((label) => beside(page, label))).toEqual(derived);
    expect(page.text).toContain('already counted in');
  });

  test('shows the figures in its dials, with nothing drawn over them', async () => {
    const page = pageWith(party, 'Lazare');
    const { darkness } = await renderPage(await openPdf(party.path), page.number, 72);
    const dials = numbersIn(page).filter(({ size }) => size > 16);
    expect(dials).toHaveLength(7);
    for (const { x, y, width } of dials) expect(darkness({ x, y: y - 4, width, height: 4 })).toBeGreaterThan(0.15);
  });

  test('left blank has empty tables, and the page of the base results', () => {
    const page = pageWith(blank, 'Compassion');
    expect(resultsOn(page).flat(2)).toEqual([]);
    expect(page.text).toContain(`from page ${pageWith(blank, 'Roll').number}.`);
  });
});

describe('the tracker', () => {
  test('adds up the Stances, and reads the leading Light', async () => {
    const folder = scratch({
      'fill.yaml': `players: 2
challenge: { light: Faith }
characters:
  - { name: Ada, stance: 8, faith: 3, passion: 0, insight: 0, hope: 0 }
  - { name: Bo, stance: 0, faith: 6, passion: 1 }
`,
    });
    const kit = await buildAndRead('lights', { fill: join(folder, 'fill.yaml'), only: ['sheets'], sides: 'single' });
    const [ada, bo, tracker] = kit.pages;
    expect(dialAbove(tracker, 'Victory Threshold')).toBe('8');
    expect([beside(tracker, 'Ada'), beside(tracker, 'Bo')]).toEqual(['3', '6']);
    expect(resultsOn(ada)).toEqual(BASE);
    expect(ada.text).toContain('already counted in');
    expect(bo.text).not.toContain('already counted in');
  });

  test('leaves the Threshold blank while a Stance is', () => {
    expect(dialAbove(pageWith(party, 'Victory Threshold'), 'Victory Threshold')).toBeUndefined();
  });
});

describe('the pieces', () => {
  const counters = ({ pages }) => ['Fortune', 'Opportunity', 'Danger'].map((name) => occurrences(pages.at(-1), name));
  const cards = ({ pages }) => pages.reduce((sum, page) => sum + occurrences(page, 'Target'), 0);

  test('grow with the player count', () => {
    expect([counters(party), cards(party)]).toEqual([[20, 16, 8], 9]);
    expect([counters(blank), cards(blank)]).toEqual([[40, 32, 16], 18]);
  });

  test('follow the rules file', async () => {
    const game = copyOfGame('lights');
    editFile(join(game, 'content/lights/rules.yaml'), '5 * players + 10', '7 * players + 1');
    expect(counters(await buildAndRead(game, { players: 3, only: ['tokens'] }))).toEqual([22, 20, 10]);
  });
});

test('the rulings are declared, on the page after the title', () => {
  const rulings = [
    'The ratings themselves, as with Passion',
    'Traits neither give nor cost dice',
    'Innocence is the sheets’ Purity',
    'We leave out one sample’s “Max. Fortune Reward”',
    'It stops at 0',
    'Counters are no limit',
  ];
  expect(rulings.filter((ruling) => !blank.pages[1].text.includes(ruling))).toEqual([]);
});

test('English fits Letter at full size, a page for each sheet', () => {
  expect(blank.pages).toHaveLength(14);
  const sizeOf = (text) => runOf(pageWith(blank, text), text).size;
  expect(['Knacks', 'Challenge', 'Instant'].map(sizeOf)).toEqual(
    [10.5, 10.5, 11].map((size) => expect.closeTo(size, 1)),
  );
  expect(sizeOf('How the world treats a Persona.')).toBeCloseTo(11, 1);
  const sizes = blank.pages.slice(0, 11).flatMap(({ runs }) => runs.map(({ size }) => size));
  expect(Math.min(...sizes)).toBeGreaterThan(8.49);
  expect(blank.pages[0].text).toContain('This unofficial supplement');
});

test('the Spanish kit is whole, and says that a model translated it', async () => {
  const { pages, diagnostics } = await buildAndRead('lights', { lang: 'es', players: 2, sides: 'single' });
  expect(pages).toHaveLength(9);
  expect(pages[0].text).toContain('Traducción hecha por un modelo de lenguaje, sin revisar.');
  expect(pages[5].text).toContain('un 4 Blanco da Poder 13, Riesgo 0 y Fortuna 9');
  const problems = [...diagnostics, ...(await problemsOf('lights', { lang: 'es', players: 2 }))];
  expect(problems.filter(({ message }) => !message.includes('"common.'))).toEqual([]);
});
