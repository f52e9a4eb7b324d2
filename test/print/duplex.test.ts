import { describe, expect, test } from 'vitest';
import { openPdf } from '../support/pdf.ts';
import { colorAt, labels, numbered, picture, POKER, print, WEDGE } from './pieces.ts';

/** Checks that each back lies behind its own front, upright when the cut card is turned like a page. */
function expectBacksBehind(front, back, mirrorsAcross) {
  const fronts = labels(front, 'F');
  expect(fronts.length).toBeGreaterThan(0);
  expect(labels(back, 'B')).toHaveLength(fronts.length);
  for (const { text, x, y } of fronts) {
    const behind = labels(back, 'B').find((run) => run.text === text.replace('F', 'B'));
    // The corner of the card that a back's label is 5 mm from is the front's top right.
    const across = x - 5 + POKER.width - 5;
    expect(behind.degrees).toBe(mirrorsAcross ? 0 : 180);
    expect(behind.x).toBeCloseTo(mirrorsAcross ? front.width - across : across, 1);
    expect(behind.y).toBeCloseTo(mirrorsAcross ? y : front.height - y, 1);
  }
}

describe.each([
  ['a4', 'long-edge', 13, false, true],
  ['letter', 'short-edge', 13, false, false],
  ['a3', 'long-edge', 35, true, false],
  ['a3', 'short-edge', 35, true, true],
])('%s, %s', (paper, sides, count, wide, mirrorsAcross) => {
  test('puts each back behind its front, also on a part-filled sheet, and asks for that flip', async () => {
    const { pages, path } = await print(numbered(count), { paper, sides });
    expect(pages).toHaveLength(4);
    expect(pages[0].width > pages[0].height).toBe(wide);
    for (const at of [0, 2]) expectBacksBehind(pages[at], pages[at + 1], mirrorsAcross);
    const preferences = new Map(await (await openPdf(path)).getViewerPreferences());
    expect(preferences.get('PrintScaling')).toBe('None');
    expect(preferences.get('Duplex')).toBe(sides === 'long-edge' ? 'DuplexFlipLongEdge' : 'DuplexFlipShortEdge');
  });
});

test('an odd page before the cards gets a blank back, so that fronts stay on odd pages', async () => {
  const { pages } = await print(`<pages><text>Rules</text></pages>${numbered(2)}`);
  expect(pages.map(({ runs }) => runs[0]?.text)).toEqual(['Rules', undefined, 'F1', 'B1']);
});

test('backs carry no marks that could be cut by', async () => {
  const { path } = await print('<pieces><back/><card count="9"><text>A</text></card></pieces>');
  expect((await picture(path, 2, 60)).darkness()).toBe(0);
});

test("a card without a back gets none of its neighbours' ground", async () => {
  const backed = '<card><back background="#ff0000"/></card>';
  const { path } = await print(`<pieces>${backed}<card/>${backed}</pieces>`);
  const back = await picture(path, 2, 60);
  expect([72, 75, 105, 135, 138].map((x) => colorAt(back, 60, x, 50)[1])).toEqual([0, 255, 255, 255, 0]);
});

test('--offset moves backs alone', async () => {
  const [plain, moved] = [await print(numbered(3)), await print(numbered(3), { offset: '+1.5,−2' })];
  expect(moved.pages[0].runs).toEqual(plain.pages[0].runs);
  expect(moved.pages[1].runs[0].x - plain.pages[1].runs[0].x).toBeCloseTo(1.5, 1);
  expect(moved.pages[1].runs[0].y - plain.pages[1].runs[0].y).toBeCloseTo(-2, 1);
});

test('--offset moves the backs of a wide sheet as it does those of the upright one that was measured', async () => {
  const [front, back] = (await print(numbered(18), { paper: 'a3', offset: '2,1' })).pages;
  expect([front.width, back.width].map(Math.round)).toEqual([297, 297]);
  const [first, behind] = [labels(front, 'F')[0], labels(back, 'B')[0]];
  expect(behind.x).toBeCloseTo(front.width - first.x + 2, 1);
  expect(behind.y).toBeCloseTo(first.y + POKER.width - 10 + 1, 1);
});

test.each(['a4', 'letter', 'a5', '120x300mm'])('on %s, folding brings each back behind its front', async (paper) => {
  const { pages } = await print(numbered(5), { paper, sides: 'fold' });
  expect(pages.flatMap((page) => labels(page, 'F'))).toHaveLength(5);
  for (const page of pages) expectBacksBehind(page, page, labels(page, 'B')[0].degrees === 0);
  expect(pages[0].text).toContain('Fold on the dashed line');
});

test('an icon in a line of text turns with its face', async () => {
  const card = '<card><back padding="5mm"><text font-size="30pt">Go <icon name="rose"/> on</text></back></card>';
  const [upright, turned] = await Promise.all(
    ['long-edge', 'short-edge'].map(async (sides) => picture((await print(card, { sides })).path, 2, 254)),
  );
  // At 254 dpi A4 is a whole number of pixels.
  for (let x = 140; x < 175; x += 2.5) {
    const strip = { x, y: 20, width: 2.5, height: 14 };
    expect(turned.darkness({ ...strip, x: 210 - x - 2.5, y: 297 - 34 })).toBeCloseTo(upright.darkness(strip), 1);
  }
  expect(upright.darkness({ x: 157, y: 20, width: 10, height: 14 })).toBeGreaterThan(0.15);
});

test('--sides single leaves backs out, but folds those of secret pieces', async () => {
  const secret = '<pieces size="30mm" secret="true"><back><text>B0</text></back><card><text>F0</text></card></pieces>';
  const { pages } = await print(numbered(2) + secret, { sides: 'single' });
  expect(pages.map((page) => labels(page, 'B').length)).toEqual([0, 1]);
});

test.each([
  ['30mm', undefined, 30, 30],
  ['30x22mm', '1.5mm', 33, 25],
])('secret backs of %s with bleed %s are alike, even 3.5 mm adrift', async (size, bleed, across, down) => {
  const tokens = `<pieces size="${size}" secret="true"><back pattern="wedge"/>
    {{#each (range 20)}}<card><text>F{{this}}</text></card>{{/each}}</pieces>`;
  const { path, pages } = await print(WEDGE + tokens, { bleed, paper: 'a5' });
  const back = await picture(path, 2, 254);
  const fronts = labels(pages[0], 'F');
  expect(fronts[1].x - fronts[0].x).toBeCloseTo(across, 1);
  const top = (pages[0].height - Math.floor((pages[0].height - 12.7 + across - 30) / down) * down + across - 30) / 2;
  const corners = fronts.map(({ x, y }) =>
    [0, 1.2, 2.4].map((step) =>
      back.darkness({
        x: pages[0].width - x - 33.5 + step,
        y: top + y - fronts[0].y - 3.5 + step,
        width: 2,
        height: 2,
      }),
    ),
  );
  expect(Math.max(...corners[0])).toBeGreaterThan(0.3);
  for (const corner of corners) corner.forEach((ink, at) => expect(Math.abs(ink - corners[0][at])).toBeLessThan(0.06));
});
