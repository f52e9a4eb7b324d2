// Pictures in the finished files of every format.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { PDFDocument, PDFName } from 'pdf-lib';
import { OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { picture, readImage, write } from '../print/pieces.ts';
import { problemsOf, ROOT, scratch, smallGame } from '../support/game.ts';
import { openPdf } from '../support/pdf.ts';
import { flat, painting, png, svg } from './picture-files.ts';

const FILL = 'position="absolute" left="0" top="0" right="0" bottom="0"';
const card = (src, more = '') => `<card size="1in"><image src="${src}" ${FILL} ${more}/></card>`;
const inContent = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`content/${name}`, bytes]));
const farthest = (one, other) => one.reduce((most, value, at) => Math.max(most, Math.abs(value - other[at])), 0);

/** The first face, with `at` taking shares of its width and height. */
async function face(template, files, options) {
  const { files: written, diagnostics } = await write(template, options, inContent(files));
  const { path } = written.find((file) => !file.path.endsWith('.json'));
  const raw = () => sharp(path).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const { data, width, height } = path.endsWith('.pdf')
    ? await picture(path, 1, 100)
    : path.endsWith('.svg')
      ? await raw().then(({ data: pixels, info }) => ({ data: pixels, ...info }))
      : await readImage(path);
  // A sheet for the table has two rows of two.
  const scale = options.format === 'tts' ? 0.5 : 1;
  const start = (x, y) => 4 * (Math.floor(y * scale * height) * width + Math.floor(x * scale * width));
  return { diagnostics, data, at: (x, y) => [...data.subarray(start(x, y), start(x, y) + 3)] };
}

describe('colours', async () => {
  const ORANGE = [217, 115, 38];
  const orange = () => flat(`rgb(${ORANGE.join()})`);
  const gradient = (color) =>
    svg(
      `<linearGradient id="g"><stop stop-color="${color}"/></linearGradient><rect width="10" height="10" fill="url(#g)" filter="opacity(1)"/>`,
    );
  const files = {
    'plain.jpg': await orange().jpeg({ quality: 95 }).toBuffer(),
    'p3.jpg': await orange().withIccProfile('p3').jpeg({ quality: 95 }).toBuffer(),
    'p3.png': await orange().withIccProfile('p3').png().toBuffer(),
    'deep.png': await orange().toColourspace('rgb16').png().toBuffer(),
    'a.webp': await orange().webp({ lossless: true }).toBuffer(),
    'a.avif': await orange().avif({ effort: 0, quality: 90 }).toBuffer(),
    'hsl.svg': svg('<rect width="10" height="10" fill="hsl(25.8deg, 70.2%, 50%)"/>'),
    'wash.svg': gradient('hsl(25.8deg 70.2% 50%)'),
    'wide.svg': gradient('color(srgb 0.851 0.451 0.149)'),
    'linked.svg': svg('<image href="p3.jpg" width="10" height="10"/>'),
    'cmyk.jpg': await orange().withIccProfile('cmyk').toColourspace('cmyk').jpeg().toBuffer(),
  };
  const names = Object.keys(files);
  const images = names.map((name) => `<image src="${name}" width="0.25in" height="0.25in"/>`).join('');
  const strip = `<card size="${names.length / 4}x0.25in"><row>${images}</row></card>`;

  test.each(['press', 'png', 'svg', 'tts'])('are the same from every kind of file in %s', async (format) => {
    const { at } = await face(strip, files, { format, ...(format === 'press' && { bleed: 0 }) });
    const off = (name, index) =>
      farthest(at((index + 0.5) / names.length, 0.5), ORANGE) > (name === 'cmyk.jpg' ? 14 : 3);
    expect(names.filter(off)).toEqual([]);
  });

  test.each(['cmyk.jpg', 'wash.svg'])('%s leaves a line in low ink, and no tint', async (name) => {
    const template = `<card size="1in" padding="3mm"><image src="${name}"/></card>`;
    const { at, data } = await face(template, files, { format: 'png', ink: 'low', dpi: 200 });
    expect([at(0.5, 0.5), data.some((value) => value < 220)]).toEqual([[255, 255, 255], true]);
  });

  test.each(['webp', 'avif', 'png'])('a %s stands upright and unstretched', async (type) => {
    const turned = await sharp(png(400, 200))
      .flatten({ background: '#fff' })
      .withMetadata({ orientation: 6 })
      .toFormat(type, { effort: type === 'png' ? undefined : 0 })
      .toBuffer();
    const { at } = await face(card('a'), { a: turned }, { format: 'png', dpi: 50 });
    expect([at(0.7, 0.1), at(0.7, 0.4), at(0.8, 0.1), at(0.4, 0.1), at(0.7, 0.6)].map(([red]) => red < 128)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });
});

describe('in a PDF', () => {
  async function stored(bytes, options = {}, more = '') {
    const { path } = (await write(card('a', more), { sides: 'single', ...options }, { 'content/a': bytes })).files[0];
    const objects = (await PDFDocument.load(readFileSync(path))).context.enumerateIndirectObjects();
    const images = objects
      .map(([, object]) => object)
      .filter(({ dict }) => String(dict?.get(PDFName.of('Subtype'))) === '/Image');
    const facts = images.map(({ dict }) =>
      ['Filter', 'Width', 'Height'].map((key) => dict.get(PDFName.of(key))).join(' '),
    );
    return { path, facts, contents: Buffer.from(images.at(-1).contents) };
  }

  /** The picture as pdf.js decodes it. */
  async function decoded(path) {
    const page = await (await openPdf(path)).getPage(1);
    const { fnArray, argsArray } = await page.getOperatorList();
    const [name] = argsArray[fnArray.indexOf(OPS.paintImageXObject)];
    return (await new Promise((resolve) => page.objs.get(name, resolve))).data;
  }

  test.each([
    [450, {}, '/DCTDecode 450 450'],
    [460, {}, '/DCTDecode 300 300'],
    [460, { dpi: 150 }, '/DCTDecode 150 150'],
    [460, { dpi: 'full' }, '/FlateDecode 460 460'],
  ])('a painting at %i dpi with %j is %s', async (side, options, wanted) => {
    const { facts, path } = await stored(await painting(side, side).png().toBuffer(), options);
    expect(facts).toEqual([wanted]);
    const width = Number(wanted.split(' ')[1]);
    const [got, source] = [await decoded(path), await painting(side, side).resize(width).raw().toBuffer()];
    const squares = source.reduce((sum, value, at) => sum + (value - got[at]) ** 2, 0);
    expect(Math.sqrt(squares / source.length)).toBeLessThanOrEqual(options.dpi === 'full' ? 0 : 2.5);
  });

  test('a JPEG is copied, unless it is too fine or mostly hidden', async () => {
    const [fine, wide] = [await painting(600, 600).jpeg().toBuffer(), await painting(900, 300).jpeg().toBuffer()];
    expect((await stored(wide)).facts).toEqual(['/DCTDecode 300 100']);
    expect((await stored(fine, { dpi: 'full' })).contents).toEqual(fine);
    expect((await stored(fine, { dpi: 400 })).contents).toEqual(fine);
    const cropped = await stored(wide, { format: 'press', bleed: 0 }, 'object-fit="cover"');
    expect(cropped.facts).toEqual([expect.stringMatching(/^\/DCTDecode 30\d 300$/)]);
    const [page, source] = [await picture(cropped.path, 1, 300), await sharp(wide).raw().toBuffer()];
    expect(farthest(page.data.subarray(4 * 30_020, 4 * 30_020 + 3), source.subarray(3 * 90_320))).toBeLessThan(9);
  });

  test('pixel art and line art are lossless', async () => {
    const dithered = await painting(300, 300).png({ colours: 16, effort: 1 }).toBuffer();
    const { path } = await stored(dithered);
    expect(farthest(await sharp(dithered).removeAlpha().raw().toBuffer(), await decoded(path))).toBe(0);
    const lines = await sharp(png(900, 900)).flatten({ background: '#fff' }).png().toBuffer();
    expect((await stored(lines)).facts).toEqual(['/FlateDecode 300 300']);
  });

  test("a painting's alpha is lossless, and the same input gives the same bytes", async () => {
    const bytes = await painting(300, 300, 4).png().toBuffer();
    const [{ path, facts }, again] = [await stored(bytes), await stored(bytes)];
    expect(facts).toEqual(['/FlateDecode 300 300', '/DCTDecode 300 300']);
    const alpha = (await decoded(path)).filter((_, at) => at % 4 === 3);
    expect(farthest(await sharp(bytes).extractChannel(3).raw().toBuffer(), alpha)).toBe(0);
    expect(readFileSync(path).equals(readFileSync(again.path))).toBe(true);
  });
});

test('a finished card comes out of --format png pixel for pixel', async () => {
  const source = painting(300, 300);
  const { data } = await face(card('a'), { a: await source.png().toBuffer() }, { format: 'png' });
  expect(farthest(await source.ensureAlpha().raw().toBuffer(), data)).toBe(0);
});

test('a see-through painting is see-through in SVG too', async () => {
  const files = { a: await painting(300, 300, 4).png().toBuffer() };
  const [asSvg, asPng] = [
    await face(card('a'), files, { format: 'svg' }),
    await face(card('a'), files, { format: 'png' }),
  ];
  for (const x of [0.2, 0.5, 0.8]) expect(farthest(asSvg.at(x, 0.3), asPng.at(x, 0.3))).toBeLessThan(10);
});

describe('bleed', async () => {
  const [RED, BLUE] = [
    [255, 0, 0],
    [0, 0, 255],
  ];
  const EDGES = { top: 25, bottom: 25, left: 25, right: 25, background: '#f00' };
  const files = { 'a.png': await flat('#00f', 200, 400).extend(EDGES).png().toBuffer() };
  const tall = (more) => card('a.png', `object-fit="cover" ${more}`).replace('1in', '1x2in');

  test.each(['press', 'png'])('a picture with a bleed of its own is cut at its trim in %s', async (format) => {
    const { at, diagnostics } = await face(tall('bleed="0.125in"'), files, { format, bleed: '0.25in' });
    // Its own bleed, the reflection of that, and the picture inside the trim.
    expect([at(0.14, 0.5), at(0.03, 0.5), at(0.19, 0.5), at(0.5, 0.88), at(0.5, 0.92)]).toEqual([
      RED,
      RED,
      BLUE,
      BLUE,
      RED,
    ]);
    expect(diagnostics).toEqual([]);
  });

  test('proportions that suggest one get a hint, until the template says', async () => {
    const problems = (more) => problemsOf(smallGame(tall(more), inContent(files)));
    expect(await problems('')).toMatchObject([
      { severity: 'warning', line: 1, hint: expect.stringContaining('bleed="3.175mm"') },
    ]);
    expect(await problems('bleed="0"')).toEqual([]);
  });

  test.each(['press', 'png'])('a picture that fills a page bleeds in %s, with no seam', async (format) => {
    const page = `<pages padding="0"><image src="a.png" ${FILL} object-fit="cover"/></pages>`;
    const blue = { 'a.png': await flat('#00f', 740, 1050).png().toBuffer() };
    const { at } = await face(page, blue, { format, paper: 'a7', bleed: '3.175mm' });
    const diagonal = Array.from({ length: 990 }, (_, step) => at(step / 1000, step / 1000));
    expect(Math.max(...diagonal.map((color) => farthest(color, BLUE)))).toBeLessThan(10);
  });
});

test('a file that is damaged inside is an error at its line, and nothing is written', async () => {
  const out = scratch();
  const failed = write(`\n${card('a.png')}`, { out, format: 'png' }, { 'content/a.png': png().fill(7, 120, 160) });
  await expect(failed).rejects.toMatchObject({
    diagnostics: [{ line: 2, message: expect.stringMatching(/a\.png is damaged/) }],
  });
  expect(readdirSync(out)).toEqual([]);
});

test('a job with no pictures loads no native library', () => {
  const program = `import { render } from './dist/index.js';
    await render({ command: 'build', game: ${JSON.stringify(smallGame('<card/>'))}, format: 'svg' });
    await render({ command: 'calibrate' });
    console.log(process.report.getReport().sharedObjects.filter((path) => path.endsWith('.node')).length);`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: ROOT, encoding: 'utf8' })).toBe(
    '0\n',
  );
});
