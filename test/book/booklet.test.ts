// Booklets, folded as their reader would fold them.
import { expect, test } from 'vitest';
import { labels, print } from '../print/pieces.ts';

const book = (count, attributes = 'size="a5"', more = '') => `<pages booklet="true" ${attributes}>${more}
  {{#each (range ${count})}}<text break-before="page">P{{this}}</text>{{/each}}</pages>`;

/** What is read when the sheets are stacked with their backs up, folded together, and leafed through from one end. */
function leafThrough(pages, flip) {
  const leaves = { before: [], after: [] };
  for (let at = 0; at < pages.length; at += 2) {
    const [front, back] = [pages[at], pages[at + 1]];
    const { width, height } = front;
    // The printer turned it about one edge. The reader turns it about the fold, which is upright.
    const tumbled = (flip === 'long-edge') === width > height;
    const seen = (page, turned) =>
      labels(page, '[PC]').map(({ text, x, degrees }) => ({
        text,
        right: (turned ? width - x : x) > width / 2,
        upright: degrees === (turned ? 180 : 0),
      }));
    const half = (runs, right) =>
      runs
        .filter((run) => run.right === right)
        .map((run) => (run.upright ? run.text : 'upside down'))
        .join();
    const [outside, inside] = [seen(front, false), seen(back, tumbled)];
    leaves.before.push(half(outside, true), half(inside, false));
    leaves.after.unshift(half(inside, true), half(outside, false));
  }
  return [...leaves.before, ...leaves.after];
}

test.each([
  ['a4', 'long-edge', 'size="a5"'],
  ['a4', 'short-edge', ''],
  ['letter', 'long-edge', 'size="a5"'],
  ['a4', 'long-edge', 'size="90x140mm"'],
  ['a4', 'short-edge', 'size="90x140mm"'],
])('on %s, flipped on the %s, a booklet of %s reads in order', async (paper, sides, size) => {
  const covers = '<cover><text>C1</text></cover><back><text>C4</text></back>';
  const { pages } = await print(book(8, size, covers), { paper, sides });
  const body = Array.from({ length: 8 }, (_, index) => `P${index + 1}`);
  expect(leafThrough(pages, sides)).toEqual(['C1', ...body, '', '', 'C4']);
});

test('a right-to-left booklet reads from the other end', async () => {
  const { pages } = await print(book(4), { lang: 'pseudo-rtl' });
  expect(leafThrough(pages, 'long-edge')).toEqual(['P4', 'P3', 'P2', 'P1']);
});

test('it starts on a sheet of its own in the kit, and numbers its own pages', async () => {
  const marked = book(3).replace('</pages>', '<text anchor="end">The end</text></pages>');
  const { pages } = await print(
    `<pages><text>See {{page "end"}}</text></pages>${marked}<pages><text>Last</text></pages>`,
  );
  expect(pages.map(({ text }) => text)).toEqual(['See 3', '', 'P1 1', expect.any(String), 'Last']);
  expect(leafThrough(pages.slice(2, 4), 'long-edge')).toEqual(['P1', 'P2', 'P3', '']);
});

test.each([
  [{ format: 'press' }, 148 + 6.35],
  [{ screen: true }, 148],
  [{ sides: 'single' }, 210],
])('with %o it is in reading order', async (options, width) => {
  const { pages } = await print(book(3), options);
  expect(pages.map(({ text }) => text)).toEqual(['P1 1', 'P2 2', 'P3 3', '']);
  for (const page of pages) expect(page.width).toBeCloseTo(width, 1);
});

test('pages that are too large for the paper are reduced, and the summary says so', async () => {
  const { pages, notes } = await print(book(1), { paper: 'letter' });
  expect(labels(pages[0], 'P')[0].size).toBeCloseTo((11 * 279.4) / 296, 1);
  expect(notes.join()).toContain('reduced to 94%');
});

test('facing pages mirror their margins and their running heads', async () => {
  const template = `<pages size="a5" facing="true" padding="20mm 10mm 20mm 30mm">
    <text position="absolute" top="8mm" right="10mm"><running-head/></text>
    <text position="absolute" bottom="8mm" on="even">Even</text>
    <text bookmark="Alpha">P1</text><text break-before="page">P2</text><text break-before="page" bookmark="Beta">P3</text></pages>`;
  const { pages } = await print(template, { paper: 'a5' });
  expect(pages.map(({ text }) => text)).toEqual(['P1 Alpha', 'P2 Alpha Even', 'P3 Beta']);
  expect(pages.map(({ runs }) => Math.round(runs[0].x))).toEqual([30, 10, 30]);
  expect(pages[0].runs[1].x + pages[0].runs[1].width).toBeCloseTo(138, 0);
  expect(pages[1].runs[1].x).toBeCloseTo(10, 0);
});

test("the icons' credit stands upright on one of its pages", async () => {
  const { pages } = await print(book(3, '', '<icon name="crown"/>'));
  const credit = pages[1].runs.find(({ text }) => text.includes('game-icons'));
  expect([credit.degrees, credit.x - credit.width > 297 / 2]).toEqual([180, true]);
});
