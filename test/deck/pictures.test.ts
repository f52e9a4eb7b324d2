import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { describe, expect, test } from 'vitest';
import { buildAndRead, problemsOf, scratch, smallGame } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';
import { jpeg, png, svg } from './picture-files.ts';

const BOX = 'position="absolute" left="10mm" top="10mm" width="40mm" height="40mm"';
const page = (body) => `<pages padding="0" margin="0"><text>.</text>${body}</pages>`;
const image = (src, more = '') => `<image src="${src}" ${BOX} ${more}/>`;

async function drawn(body, files) {
  const built = await buildAndRead(smallGame(page(body), files), { paper: '100x110mm' });
  const bytes = readFileSync(built.path, 'latin1');
  const { darkness } = await renderPage(await openPdf(built.path), 1, 60);
  const at = (x, y) => darkness({ x: 9 + x, y: 9 + y, width: 2, height: 2 });
  return { ...built, at, images: bytes.match(/\/Subtype \/Image/g)?.length ?? 0 };
}

describe('PNG and JPEG', () => {
  test.each([
    [1, 10, 15],
    [2, 30, 15],
    [3, 30, 25],
    [4, 10, 25],
    [5, 15, 10],
    [6, 25, 10],
    [7, 25, 30],
    [8, 15, 30],
  ])('EXIF orientation %i stands upright, unstretched', async (orientation, x, y) => {
    const { at } = await drawn(image('a.jpg'), { 'content/a.jpg': jpeg(600, 300, orientation) });
    expect([at(x, y), at(40 - x, y), at(x, 40 - y)].map(Math.round)).toEqual([1, 0, 0]);
    expect(orientation < 5 ? at(x, y < 20 ? 5 : 35) : at(x < 20 ? 5 : 35, y)).toBe(0);
  });

  test('cover fills the box and stays inside it', async () => {
    const { at } = await drawn(image('a.jpg', 'object-fit="cover"'), { 'templates/images/a.jpg': jpeg() });
    expect([at(3, 3), at(-3, 3), at(23, 3)].map(Math.round)).toEqual([1, 0, 0]);
  });

  test('the ground shows through alpha, and equal files are embedded once', async () => {
    const files = { 'content/a.png': png(), 'content/b.png': png() };
    const { at, images } = await drawn(`<box ${BOX} background="#808080"/>${image('a.png')}${image('b.png')}`, files);
    expect(at(10, 10)).toBe(1);
    expect(at(30, 30)).toBeCloseTo(0.5, 1);
    expect(images).toBe(2); // Its colours and its mask.
  });

  test('a coarse picture gets a warning at its line', async () => {
    const { diagnostics } = await drawn(`\n${image('a.png')}`, { 'content/a.png': png(100, 100) });
    expect(diagnostics).toMatchObject([{ severity: 'warning', line: 2, message: expect.stringMatching(/6[34] dpi/) }]);
  });

  const huge = jpeg();
  huge.writeUInt32BE(0xffffffff, huge.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  test.each([
    ['https://example.invalid/a.png', '', /never fetches a URL/],
    ['lost.png', '', /there is no file/],
    ['../../a.png', '', /outside/],
    ['a.png', png().subarray(0, 200), /cut short/],
    ['a.png', jpeg().subarray(0, -100), /cut short/],
    ['a.png', 'GIF89a', /not a PNG, JPEG or SVG/],
    ['a.png', huge, /limit on picture pixels/],
  ])('refuses %s (%#)', async (name, contents, message) => {
    const [problem] = await problemsOf(smallGame(page(image(name)), { 'content/a.png': contents }));
    expect(problem).toMatchObject({ severity: 'error', line: 1, message: expect.stringMatching(message) });
  });
});

describe('SVG', () => {
  const GRADIENT =
    '<linearGradient id="g"><stop stop-color="hsl(0,0%,10%)"/><stop offset="1" stop-color="#fff"/></linearGradient>';
  test.each([
    ['a bare path', '<path d="M0 0H7V4H0Z"/>', false],
    [
      'styles, clones and transforms',
      '<g transform="rotate(90 5 5)"><rect id="r" style="fill:#444" x="-3" width="7" height="4"/></g><use xlink:href="#r" y="6"/>',
      false,
    ],
    ['a stroke', '<path d="M1 3H7V9" style="fill:none;stroke:gray;stroke-width:2"/>', false],
    ['a gradient', `${GRADIENT}<rect width="10" height="10" fill="url(#g)"/>`, true],
    ['opacity', '<rect width="7" height="7" opacity=".4"/><rect width="4" height="10" fill-opacity=".5"/>', true],
    [
      'a mask',
      '<mask id="m"><rect width="4" height="10" fill="#fff"/></mask><rect width="10" height="7" mask="url(#m)"/>',
      true,
    ],
    [
      'a blur',
      '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><rect width="7" height="7" filter="url(#f)"/>',
      true,
    ],
  ])('draws %s as the renderer does', async (_, body, pixels) => {
    const file = svg(body, 'width="40mm" height="40mm" viewBox="0 0 10 10"');
    const { at, images } = await drawn(image('a.svg'), { 'content/a.svg': file });
    const options = { background: '#fff', fitTo: { mode: 'width', value: 400 }, font: { loadSystemFonts: false } };
    const wanted = new Resvg(file, options).render().pixels;
    for (const x of [10, 20, 34])
      for (const y of [11, 20, 34]) expect(at(x, y)).toBeCloseTo(1 - wanted[4 * (4000 * y + 10 * x)] / 255, 1);
    expect(images > 0).toBe(pixels);
  });

  test('text is drawn, also in a font that is not installed', async () => {
    const file = svg('<text x="5" y="12" text-anchor="middle" font-size="24" font-family="Nowhere">I</text>');
    expect((await drawn(image('a.svg'), { 'content/a.svg': file })).at(20, 20)).toBeGreaterThan(0.8);
  });

  test('a linked picture beside it is drawn', async () => {
    const files = {
      'content/art/a.svg': svg('<image xlink:href="my%20b.png" width="10" height="10"/>'),
      'content/art/my b.png': png(),
    };
    const { at } = await drawn(image('art/a.svg'), files);
    expect([at(10, 10), at(30, 30)]).toEqual([1, 0]);
  });

  const elsewhere = join(scratch({ 'b.png': png() }), 'b.png');
  test.each([
    [`<image href="${elsewhere}" width="9" height="9"/>`, /outside/],
    [`<filter id="f"><feImage xlink:href = 'file://${elsewhere}'/></filter>`, /outside/],
    ['<image href="link.png" width="9" height="9"/>', /outside/],
    ['<image href="https://example.invalid/b.png" width="9" height="9"/>', /never fetches/],
    ['<use href="other.svg#a"/>', /cannot reach/],
    ['<flowRoot><flowPara>Hello</flowPara></flowRoot>', /flowed text/],
    ['<g></a>', /not an SVG/],
  ])('refuses %s', async (body, message) => {
    const game = smallGame(page(image('a.svg')), { 'content/a.svg': svg(body) });
    symlinkSync(elsewhere, join(game, 'content', 'link.png'));
    expect(await problemsOf(game)).toMatchObject([
      { file: expect.stringMatching(/a\.svg$/), line: 2, message: expect.stringMatching(message) },
    ]);
  });

  test('icons/NAME.svg comes before game-icons, takes the colour of the text, and owes no credit', async () => {
    const body = `<icon name="rose" color="#808080" ${BOX}/><text>{{rich "a :rose: b"}}</text>`;
    const { at, pages, diagnostics } = await drawn(body, {
      'content/icons/rose.svg': svg('<path d="M0 0H10V10H0Z"/>'),
    });
    expect(at(38, 38)).toBeCloseTo(0.5, 1);
    expect(pages[0].text).not.toMatch(/rose|game-icons/);
    expect(diagnostics).toEqual([]);
  });
});
