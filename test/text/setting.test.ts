// Justified text, floats, arcs and text that continues, in finished files.
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { deck } from '../../src/index.ts';
import { printDeck, refusal } from '../deck/decks.ts';
import { buildAndRead, scratch, smallGame } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';

const PROSE =
  'A shimmering barrier surrounds the willing creature that you touch. Until the spell ends, the target has ' +
  'resistance to bludgeoning damage and automatically succeeds on concentration checks.';
const HEBREW = 'כאשר אתה חוקר את היער העתיק קח שני קלפים מן הערמה והחזר אחד מהם לתחתית '.repeat(3).trim();
const numbered = (count) => Array.from({ length: count }, (_, index) => `w${index}`);

const filesOf = (inside, body) => ({
  'cards.json': JSON.stringify([{ body }]),
  'card.hbs': `<card padding="5mm">${inside}</card>`,
});

/** The lines on a page of one card, without the sheet's caption. */
function linesOf({ runs }) {
  const rows = Map.groupBy(
    runs.filter(({ size }) => size > 9),
    ({ y }) => y.toFixed(1),
  );
  return [...rows.values()].map((row) => ({
    y: row[0].y,
    left: Math.min(...row.map(({ x }) => x)),
    right: Math.max(...row.map(({ x, width }) => x + width)),
  }));
}

test('justified lines reach both margins, and copy as ordinary words', async () => {
  const { pages } = await printDeck(filesOf('<text text-align="justify">{{body}}</text>', `${PROSE} ${PROSE}`));
  const lines = linesOf(pages[0]);
  expect(lines.length).toBeGreaterThan(8);
  // pdf.js leaves a soft hyphen out of a line's width.
  const widths = new Set(lines.slice(0, -1).map(({ left, right }) => Math.round(2 * (right - left)) / 2));
  expect(widths).toEqual(new Set([53.5, 52.5]));
  const copied = pages[0].runs.filter(({ size }) => size > 9).map(({ text }) => text);
  expect(`${PROSE} ${PROSE}`).toMatch(new RegExp(`^${copied.join(' ?')}$`));
});

test.each([
  ['ltr', `${PROSE} ${PROSE}`, 'left'],
  ['rtl', HEBREW, 'right'],
])('text flows round a float, %s', async (direction, body, edge) => {
  const float = '<box float="left" width="18mm" height="17mm" margin="0 2mm 0 0" background="black"/>';
  const { pages } = await printDeck(filesOf(`<box direction="${direction}">${float}<text>{{body}}</text></box>`, body));
  const lines = linesOf(pages[0]);
  const indents = lines.map((line) => Math.round(Math.abs(line[edge] - lines.at(-1)[edge])));
  expect(indents.slice(0, 6)).toEqual([20, 20, 20, 20, 0, 0]);
});

test('a word with no room beside a float goes below it', async () => {
  const inside = '<text>Top</text><box float="left" width="48mm" height="20mm"/><text>{{body}}</text>';
  const [top, word] = linesOf((await printDeck(filesOf(inside, 'Bludgeoning'))).pages[0]);
  expect(word.left).toBeCloseTo(top.left);
  expect(word.y - top.y).toBeGreaterThan(24);
});

test('text beside floats runs over pages, whole', async () => {
  const words = numbered(1800);
  const sections = [0, 600, 1200].map(
    (from) => `<box float="right" width="60mm" height="70mm"/><text>${words.slice(from, from + 600).join(' ')}</text>`,
  );
  const { pages } = await buildAndRead(smallGame(`<pages text-align="justify">${sections.join('')}</pages>`));
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.flatMap(({ text }) => text.match(/w\d+/g) ?? [])).toEqual(words);
});

const CONTINUED = `<text>Face <page-number/></text><text show-on="first">Opening</text><text show-on="later">Again</text>
  <text continue-on="back" fit="shrink" min-size="10pt">{{body}}</text><text show-on="unfinished">More</text>
  <back><text>Common</text></back>`;

test('text continues on the back, and then on another card', async () => {
  const words = numbered(230);
  const { pages, notes } = await printDeck(filesOf(CONTINUED, words.join(' ')), { sides: 'long-edge' });
  const [fronts, backs] = pages.map(({ text }) => text);
  expect(fronts).toMatch(/^Face 1 Opening w0 [w\d ]+ More Face 3 Again [w\d ]+ w229(?! More)/);
  expect(backs).toMatch(/Face 2 Again [w\d ]+ More/);
  expect(backs).toContain('Common');
  expect(`${fronts} ${backs}`.match(/w\d+/g).sort()).toEqual(words.toSorted());
  expect(notes.join()).toContain('runs over 2 cards');
});

test('with no backs, it continues on cards', async () => {
  const words = numbered(230);
  expect((await printDeck(filesOf(CONTINUED, words.join(' ')))).text.match(/w\d+/g)).toEqual(words);
});

test('text shrinks where that saves a face', async () => {
  const { text } = await printDeck(filesOf(CONTINUED, numbered(112).join(' ')));
  expect(text).toMatch(/Face 1 Opening w0 [w\d ]+ w111/);
});

test.each([
  ['<text arc="5mm">{{body}}</text>', /too wide for its arc/],
  ['<row><box float="left"/><text>{{body}}</text></row>', /cannot float in <row>/],
  ['<box show-on="first"><text continue-on="card">{{body}}</text></box>', /must be on every face/],
  ['<box continue-on="card"><text continue-on="card">{{body}}</text></box>', /cannot continue/],
  ['<box><text continue-on="card">{{body}}</text></box>', /has no room/],
  ['<text continue-on="card" height="1mm">{{body}}</text>', /does not fit/],
  ['<box continue-on="card"><box float="left" width="9mm" height="90mm"/><text>{{body}}</text></box>', /does not fit/],
])('%s is refused', async (inside, message) => {
  const found = await refusal(filesOf(inside, PROSE));
  expect(found.map((each) => each.message)).toEqual([expect.stringMatching(message)]);
});

const TOKEN = {
  'cards.csv': 'title\nKEEPER OF THE LANTERN',
  'card.hbs': `<card size="50mm" font-family="Source Sans 3" font-weight="bold" font-size="14pt">
    <text position="absolute" top="5mm" arc="20mm">{{title}}</text></card>`,
};

test('text on an arc copies once, as words', async () => {
  expect((await printDeck(TOKEN)).text.match(/KEEPER OF THE LANTERN/g)).toHaveLength(1);
});

test.each(['png', 'svg', 'press'])('text on an arc keeps to its ring in %s', async (format) => {
  const folder = scratch(TOKEN);
  const input = { file: join(folder, 'cards.csv'), template: join(folder, 'card.hbs') };
  const { path } = (await deck({ ...input, paper: 'a4', format, bleed: 0, out: scratch() })).files[0];
  const picture =
    format === 'press' ? (await renderPage(await openPdf(path), 1, 150)).canvas.toBuffer('image/png') : path;
  const pixels = await sharp(picture).resize(250).flatten({ background: 'white' }).greyscale().raw().toBuffer();
  const ink = [...pixels.keys()].filter((at) => pixels[at] < 128).map((at) => [(at % 250) / 5 - 25, at / 1250 - 25]);
  const radii = ink.map(([x, y]) => Math.hypot(x, y));
  expect(Math.min(...radii)).toBeGreaterThan(15);
  expect(Math.max(...radii)).toBeLessThan(19.2);
  expect(Math.min(...ink.map(([x]) => x))).toBeLessThan(-17);
  expect(Math.max(...ink.map(([x]) => x))).toBeGreaterThan(17);
});
