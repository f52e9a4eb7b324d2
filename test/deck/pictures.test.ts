import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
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

  test('a name is found however its accents are stored', async () => {
    const { at } = await drawn(image('é/café.png'), { ['content/é/café.png'.normalize('NFD')]: png() });
    expect(at(10, 10)).toBe(1);
  });

  test('auto fills the box where little is lost, and else shows the whole', async () => {
    const darkAtEdge = async (width) =>
      (await drawn(image('a.png', 'object-fit="auto"'), { 'content/a.png': png(width, 400) })).at(1.2, 3);
    expect([await darkAtEdge(360), await darkAtEdge(300)]).toEqual([expect.closeTo(1, 1), 0]);
  });

  const huge = jpeg();
  huge.writeUInt32BE(0xffffffff, huge.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  test.each([
    ['https://example.invalid/a.png', '', /never fetches a URL/],
    ['lost.png', '', /there is no file/],
    ['../../a.png', '', /outside/],
    ['a.png', png().subarray(0, 200), /cut short/],
    ['a.png', jpeg().subarray(0, -100), /cut short/],
    ['a.png', png().fill(7, 120, 160), /damaged/],
    ['a.png', 'GIF89a', /not a PNG, JPEG, WebP, AVIF or SVG/],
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
    [
      'a style sheet',
      '<style>g > .a, #c{fill:#888} .a{fill:#000} /* x */ g circle{fill:none}</style><g><rect class="a b" width="4" height="10"/><circle r="10"/></g><rect class="a" x="4" width="6" height="4"/>',
      false,
    ],
    [
      'each kind of shape',
      '<circle cx="2.5" cy="2.5" r="15%"/><ellipse cx="5" cy="5" rx="4.5" ry="1" fill="gray"/><polygon points="7,1 10,1 10,4 7,4"/><rect x="1" y="7" width="5" height="3" rx="1"/><line x1="8.5" y1="7" x2="8.5" y2="10" stroke="#444" stroke-width="2"/>',
      false,
    ],
    [
      "an editor's notes and what is hidden",
      '<metadata><a/></metadata><defs><linearGradient id="g"/></defs><g display="none"><text>x</text></g><g color="hsl(0deg 0% 40%)" style="opacity:1"><path fill="currentColor" d="M0 0H7V4H0Z"/></g>',
      false,
    ],
    ['a clip', '<clipPath id="c"><rect width="4" height="10"/></clipPath><circle r="14" clip-path="url(#c)"/>', true],
    [
      'a style that depends on position',
      '<style>rect:first-of-type{fill:#888}</style><rect width="7" height="7"/>',
      true,
    ],
    ['a stroke', '<path d="M1 3H7V9" style="fill:none;stroke:gray;stroke-width:2"/>', false],
    ['a gradient', `${GRADIENT}<rect width="10" height="10" fill="url(#g)"/>`, false],
    ['opacity', '<rect width="7" height="7" opacity=".4"/><rect width="4" height="10" fill-opacity=".5"/>', false],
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
    const wanted = await sharp(Buffer.from(file))
      .resize(400, 400)
      .flatten({ background: '#fff' })
      .ensureAlpha()
      .raw()
      .toBuffer();
    for (const x of [10, 20, 34])
      for (const y of [11, 20, 34]) expect(at(x, y)).toBeCloseTo(1 - wanted[4 * (4000 * y + 10 * x)] / 255, 1);
    expect(images > 0).toBe(pixels);
  });

  test('text is drawn, also in a font that is not installed', async () => {
    const file = svg('<text x="5" y="12" text-anchor="middle" font-size="24" font-family="Nowhere">I</text>');
    expect((await drawn(image('a.svg'), { 'content/a.svg': file })).at(20, 20)).toBeGreaterThan(0.8);
  });

  test("Illustrator's entities and switch stay vector", async () => {
    const doctype = '<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY st0 "fill:#808080;">]>';
    const body =
      '<switch><foreignObject requiredExtensions="ai"/><g><rect style="&st0;" width="10" height="10"/></g></switch>';
    const { at, images } = await drawn(image('a.svg'), { 'content/a.svg': doctype + svg(body) });
    expect([at(20, 20), images]).toEqual([expect.closeTo(0.5, 1), 0]);
  });

  test('a group that holds clones of itself is drawn once', async () => {
    const body = '<g id="a"><rect width="1" height="1"/><use href="#a"/><use href="#a"/></g>';
    const { at } = await drawn(image('a.svg'), { 'content/a.svg': svg(body) });
    expect([at(2, 2), at(20, 20)]).toEqual([1, 0]);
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
    ['<rect width="9" height="9" style="fill:hsl(30, pale)"/>', /cannot read the colour "hsl\(30, pale\)"/],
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
