// One card, as each format's reader draws it.
import { join } from 'node:path';
import * as mupdf from 'mupdf';
import sharp from 'sharp';
import { render } from '../../src/index.ts';
import { scratch } from './game.ts';
import { openPdf, renderPage } from './pdf.ts';

const DPI = 127;

function probing({ data, width }, channels, margin) {
  const pixels = (mm) => Math.floor(((mm + margin) * DPI) / 25.4);
  return (x, y) => [0, 1, 2].map((at) => data[channels * (pixels(y) * width + pixels(x)) + at]);
}

/** A PDF's page by MuPDF, in `DeviceRGB` or `DeviceGray`. */
export function drawnByMupdf(bytes, index, dpi, space = 'DeviceRGB') {
  const page = mupdf.Document.openDocument(bytes, 'application/pdf').loadPage(index);
  const pixmap = page.toPixmap(mupdf.Matrix.scale(dpi / 72, dpi / 72), mupdf.ColorSpace[space], false);
  const drawn = { data: pixmap.getPixels().slice(), width: pixmap.getWidth() };
  pixmap.destroy();
  return drawn;
}

/** For each reader, a function from millimetres on the card to red, green and blue. */
export async function seenEverywhere(template, files = {}, options = {}) {
  const folder = scratch({ 'a.csv': 'title\nWord\n', 'card.hbs': template, ...files });
  const request = { command: 'deck', file: join(folder, 'a.csv'), template: join(folder, 'card.hbs'), ...options };
  const made = async (format, more) => (await render({ ...request, format, ...more })).files[0].bytes;
  const [pdf, png, svg] = [await made('press', { bleed: 2 }), await made('png', { dpi: DPI }), await made('svg')];
  const read = async (bytes) => {
    const { data, info } = await sharp(bytes, { density: 96 })
      .resize(200)
      .flatten({ background: 'white' })
      .toColorspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true });
    return probing({ data, width: info.width }, 3, 0);
  };
  const readers = {
    'pdf.js': probing(await renderPage(await openPdf(pdf.slice()), 1, DPI), 4, 2),
    MuPDF: probing(drawnByMupdf(pdf, 0, DPI), 3, 2),
    png: await read(png),
    svg: await read(svg),
  };
  return { readers, pdf };
}
