// Components, measured in the PDF and in the cutting machine's file.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import svgpath from 'svgpath';
import { expect, test } from 'vitest';
import { deck } from '../../src/index.ts';
import { colorAt, labels, numbered, picture, POKER, print, write } from '../print/pieces.ts';
import { problemsOf, scratch, smallGame } from '../support/game.ts';
import { readPdf, toMm } from '../support/pdf.ts';

const near = (value) => expect.closeTo(value, 1);
const distinct = (values) => [...new Set(values.map((value) => Math.round(value * 20) / 20))].sort((a, b) => a - b);
const gaps = (values) => values.slice(1).map((value, index) => value - values[index]);

/** The paths of each layer, with their corners and bounds in mm. */
function linesIn({ path }) {
  const svg = readFileSync(path, 'utf8');
  const layer = (id) =>
    [...(new RegExp(`<g id="${id}".*?</g>`, 's').exec(svg)?.[0] ?? '').matchAll(/ d="(.*?)"/g)].map(([, data]) => {
      const points = svgpath(data)
        .abs()
        .segments.flatMap((segment) => (segment.length > 2 ? [segment.slice(-2).map(toMm)] : []));
      const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
      return { points, left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
    });
  return { cuts: layer('cut'), folds: layer('fold') };
}
const cutLines = async (template, options) => (await write(template, { format: 'cut', ...options })).files.map(linesIn);

/** Folds a net square at every line, and gives the room inside and where its walls lay. */
function foldBox({ cuts: [net], folds }) {
  const upright = folds.filter(({ left, right }) => right - left < 0.1);
  const edges = [net.left, ...distinct(upright.map(({ left }) => left)), net.right];
  const [flap, ...walls] = gaps(edges);
  // Round the walls from the flap, turning at each fold: the last must end where the first began.
  const end = walls.reduce(
    ([x, y], length, turn) => [x + length * [1, 0, -1, 0][turn], y + length * [0, 1, 0, -1][turn]],
    [0, 0],
  );
  expect(end).toEqual([expect.closeTo(0, 0.7), expect.closeTo(0, 0.7)]);
  expect(flap).toBeLessThan(walls[3]);
  const [depth, width] = walls;
  const levels = distinct(folds.filter((fold) => !upright.includes(fold)).map(({ top }) => top));
  const [lid, height, bottom] = gaps(levels);
  // Each lid spans the opening, and its tongue goes down inside the front and covers the notch.
  expect([lid, bottom]).toEqual([expect.closeTo(depth, 0.7), expect.closeTo(depth, 0.7)]);
  for (const tongue of [
    net.points.filter(([, y]) => y < levels[0] - 1),
    net.points.filter(([, y]) => y > levels[3] + 1),
  ]) {
    const xs = tongue.map(([x]) => x).filter((x) => x > edges[4]);
    expect(width - Math.max(...xs) + Math.min(...xs)).toBeGreaterThan(0.5);
  }
  expect(levels[0] - net.top).toBeLessThan(height / 2);
  return { width, height, depth, edges, levels };
}

function expectToHold(box, card, stack) {
  for (const spare of [box.width - card.width, box.height - card.height, box.depth - stack]) {
    expect(spare).toBeGreaterThan(1);
    expect(spare).toBeLessThan(3);
  }
}

test.each([
  [54, {}, POKER, 0.32],
  [20, { size: 'tarot', thickness: '0.4' }, { width: 69.85, height: 120.65 }, 0.4],
  [40, { size: 'trading', sleeves: true }, { width: 66, height: 91.5 }, 0.57],
])('deck --tuck-box folds around %i cards with %o', async (count, options, card, thickness) => {
  const file = join(scratch({ 'night-market.csv': `title,count\nThief,${count}\n` }), 'night-market.csv');
  const make = async (format) =>
    (await deck({ file, tuckBox: true, paper: 'a4', out: scratch(), format, ...options })).files.at(-1);
  expectToHold(foldBox(linesIn(await make('cut'))), card, count * thickness);
  expect((await readPdf((await make('pdf')).path)).at(-1).text).toContain(`Night Market ${count} cards`);
});

test("a template's panels lie on their walls, the right way up, and the PDF has the lines", async () => {
  const sides = ['left', 'front', 'right', 'back', 'top', 'bottom'];
  const panels = sides.map(
    (side) => `<panel side="${side}" justify="center" text-align="center"><text>${side}</text></panel>`,
  );
  const template = `<tuck-box for="main/deck">${panels.join('')}</tuck-box><pieces id="deck"><card count="{{multiply players 20}}"/></pieces>`;
  const [lines] = await cutLines(template);
  const box = foldBox(lines);
  expectToHold(box, POKER, 60 * 0.32);
  const { pages, path } = await print(template);
  const placeOf = (side) => {
    const { x, y, degrees } = pages[0].runs.find(({ text }) => text === side);
    return [box.edges.findLastIndex((edge) => edge < x), box.levels.findLastIndex((level) => level < y), degrees];
  };
  expect(sides.map(placeOf)).toEqual([
    [1, 1, 90],
    [2, 1, 0],
    [3, 1, 90],
    [4, 1, 0],
    [4, 0, 180],
    [4, 2, 180],
  ]);
  const sheet = await picture(path, 1, 200);
  for (const edge of box.edges.slice(1))
    expect(sheet.darkness({ x: edge - 0.3, y: box.levels[1] + 10, width: 0.6, height: 20 })).toBeGreaterThan(0.03);
});

test.each([
  ['standee', [16, 40, 40, 16]],
  ['tent', [40, 40]],
])('a %s folds so that its back stands upright behind its front', async (shape, panels) => {
  const template = numbered(1, { size: '25x40mm', set: `shape="${shape}"` });
  const [{ cuts, folds }] = await cutLines(template);
  const levels = distinct([cuts[0].top, ...folds.map(({ top }) => top), cuts[0].bottom]);
  expect(gaps(levels)).toEqual(panels.map(near));
  const { pages } = await print(template);
  const [[front], [back]] = [labels(pages[0], 'F'), labels(pages[0], 'B')];
  const ridge = (cuts[0].top + cuts[0].bottom) / 2;
  expect([pages.length, front.degrees, back.degrees, ridge - back.y]).toEqual([1, 0, 180, near(front.y - ridge)]);
});

test('the tabs of dividers step along, and their backs lie behind them', async () => {
  const template = numbered(4, { size: '90x60mm', set: 'shape="divider"' });
  const [{ cuts }] = await cutLines(template);
  const tabs = cuts
    .map(({ points, top }) => points.filter(([, y]) => y < top + 4).map(([x]) => x))
    .map((xs) => Math.min(...xs));
  expect(tabs.map((x, index) => x - cuts[index].left)).toEqual([0, 30, 60, 0].map(near));
  const { pages } = await print(template);
  for (const [index, left] of tabs.entries()) {
    const [front, back] = pages.map(({ runs }) => runs.find(({ text }) => text === `Card ${index + 1}`));
    expect([front.x + front.width / 2, 210 - back.x - back.width / 2]).toEqual([
      expect.closeTo(left + 15, 0),
      expect.closeTo(left + 15, 0),
    ]);
  }
});

test('an outline keeps its proportions and its hole, and its ground follows it', async () => {
  const template = '<card outline="M0 0H20L0 10Z M2 2h2v2H2Z" size="80mm" background="#ff0000"/>';
  const [
    {
      cuts: [cut],
    },
  ] = await cutLines(template);
  expect(cut.points.map(([x, y]) => [x - cut.left, y - cut.top])).toEqual(
    [
      [0, 0],
      [80, 0],
      [0, 40],
      [8, 8],
      [16, 8],
      [16, 16],
      [8, 16],
    ].map((point) => point.map(near)),
  );
  const sheet = await picture((await print(template)).path, 1, 200);
  const greenAt = (x, y) => colorAt(sheet, 200, cut.left + x, cut.top + y)[1];
  expect([greenAt(30, 10), greenAt(40.3, 20.6), greenAt(60, 30)]).toEqual([0, 0, 255]);
});

const cells = (count) => `{{#each (range ${count})}}<cell><text>C{{this}}</text></cell>{{/each}}`;

test.each([
  ['columns="2"', 4, '0,0 1,0 0,1 1,1'],
  ['columns="2" route="snake"', 4, '0,0 1,0 1,1 0,1'],
  ['route="loop"', 8, '0,0 1,0 2,0 2,1 2,2 1,2 0,2 0,1'],
  ['route="spiral"', 9, '0,0 1,0 2,0 2,1 2,2 1,2 0,2 0,1 1,1'],
  ['columns="2" grid="hex"', 4, '0,0 1,0 0.5,0.87 1.5,0.87'],
  ['rings="2"', 7, '0,0 1,0 -0.5,0.87 0.5,0.87 1.5,0.87 0,1.73 1,1.73'],
])('a board of %s has its cells in place', async (attributes, count, places) => {
  const { pages } = await print(`<pages><board cell="20mm" ${attributes}>${cells(count)}</board></pages>`);
  const centres = labels(pages[0], 'C').map(({ x, y, width }) => [x + width / 2, y]);
  const steps = centres.map((centre) =>
    centre.map((value, axis) => Number(((value - centres[0][axis]) / 20).toFixed(2))),
  );
  expect(steps.join(' ')).toBe(places);
});

test('a board that is larger than the paper has one cut file, with its folds', async () => {
  const [{ cuts, folds }] = await cutLines('<card size="400x300mm" panels="2x1"><board columns="8" rows="6"/></card>');
  expect([cuts[0].right, cuts[0].bottom, folds[0].left]).toEqual([400, 300, 200].map(near));
});

/** Whether cuts from edge to edge, one after another, can part all of these. */
function partable(boxes) {
  if (boxes.length < 2) return true;
  return [
    ['left', 'right'],
    ['top', 'bottom'],
  ].some(([from, to]) =>
    boxes.some(({ [to]: line }) => {
      const [before, after] = [
        boxes.filter((box) => box[to] < line + 0.1),
        boxes.filter((box) => box[from] > line - 0.1),
      ];
      return after.length > 0 && before.length + after.length === boxes.length && partable(before) && partable(after);
    }),
  );
}

test.each(['long-edge', 'short-edge'])(
  'pieces of four sizes share a sheet with their backs, on the %s',
  async (sides) => {
    const sets = [
      [2, 'poker'],
      [3, '30mm'],
      [2, 'mini'],
      [4, '20mm'],
    ].map(([count, size]) => numbered(count, { size }));
    const [{ cuts }, ...more] = await cutLines(sets.join(''), { sides, bleed: '1mm' });
    expect([cuts.length, more.length, partable(cuts)]).toEqual([11, 0, true]);
    const { pages } = await print(sets.join(''), { sides, bleed: '1mm' });
    const holder = ({ x, y }) =>
      cuts.findIndex(({ left, right, top, bottom }) => left < x && x < right && top < y && y < bottom);
    const turned = ({ x, y }) => (sides === 'long-edge' ? { x: 210 - x, y } : { x, y: 297 - y });
    expect(labels(pages[1], 'B').map((run) => holder(turned(run)))).toEqual(labels(pages[0], 'F').map(holder));
    expect(new Set(labels(pages[0], 'F').map(holder)).size).toBe(11);
    expect(await cutLines(sets[0] + numbered(3, { size: '30mm', set: 'share-sheet="false"' }))).toHaveLength(2);
  },
);

test.each([
  ['<tuck-box/>', 'does not say what it holds'],
  ['<tuck-box for="crads"/><card/>', 'the kit has no cards in "crads"'],
  ['<card outline="round"/>', 'not the path data of a shape'],
  ['<card shape="round" tabs="2"/>', 'tabs does not go with shape="round"'],
  ['<card outline="M0 10L5 0L10 10Z" padding="4mm"><text>Corner</text></card>', 'text runs off the piece'],
  ['<pages><board columns="2" rows="2"><cell at="C1"/></board></pages>', 'the board has no place "C1"'],
  ['<pages><board><cell at="B2"/><cell at="2,2"/></board></pages>', 'two cells are at B2'],
  ['<card><board columns="5" rows="1" cell="20mm"/></card>', 'too wide'],
])('%s has one message', async (template, message) => {
  expect(await problemsOf(smallGame(template), { players: 2 })).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

test("a divider's ground runs into the bleed above its tab", async () => {
  const { path } = await print('<pieces shape="divider"><card title="A" background="#0000ff"/></pieces>', {
    format: 'press',
  });
  expect(colorAt(await picture(path, 1, 100), 100, 10, 0.5)).toEqual([0, 0, 255]);
});
