// Reads finished PDFs back with pdf.js, which shares no code with the writer.
import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

export const toMm = (points) => (points * 25.4) / 72;

export async function openPdf(file) {
  const data = new Uint8Array(typeof file === 'string' ? readFileSync(file) : file);
  return getDocument({ data, verbosity: 0 }).promise;
}

/** Each page's size, text, and runs of text. Lengths are in mm from the top left, with `y` on the baseline; `size` is in points. */
export async function readPdf(file) {
  const document = await openPdf(file);
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const { items } = await page.getTextContent({ disableNormalization: true });
    const runs = items
      .filter(({ str }) => str.trim())
      .map(({ str, transform: [a, b, , , x, y], width: length }) => ({
        text: str,
        x: toMm(x),
        y: toMm(height - y),
        width: toMm(length),
        size: Math.hypot(a, b),
        degrees: (Math.round((Math.atan2(-b, a) * 180) / Math.PI) + 360) % 360,
      }));
    const text = items
      .map(({ str, hasEOL }) => str + (hasEOL ? '\n' : ''))
      .join('')
      .replaceAll(/\u00ad\n?/g, '')
      .replaceAll(/\s+/g, ' ')
      .trim();
    pages.push({ number, width: toMm(width), height: toMm(height), runs, text });
  }
  return pages;
}

/** The mean of the four inks that a printer would lay on these pixels, with black wherever it can serve. 1 is one solid ink. */
export function inkOf({ data }) {
  let sum = 0;
  for (let at = 0; at < data.length; at += 4) {
    const lightest = Math.max(data[at], data[at + 1], data[at + 2]);
    sum += 255 + 2 * lightest - data[at] - data[at + 1] - data[at + 2];
  }
  return (4 * sum) / 255 / data.length;
}

/** A page as pixels. `darkness` is the mean ink, from 0 to 1, in a rectangle given in mm. */
export async function renderPage(document, number, dpi = 100) {
  const page = await document.getPage(number);
  const viewport = page.getViewport({ scale: dpi / 72 });
  const canvas = createCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
  await page.render({ canvas, viewport }).promise;
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const pixels = (mm) => Math.round((mm * dpi) / 25.4);

  function darkness({ x = 0, y = 0, width: across = (width * 25.4) / dpi, height: down = (height * 25.4) / dpi } = {}) {
    let [sum, count] = [0, 0];
    for (let row = Math.max(0, pixels(y)); row < Math.min(height, pixels(y + down)); row++) {
      for (let column = Math.max(0, pixels(x)); column < Math.min(width, pixels(x + across)); column++, count++) {
        const at = 4 * (row * width + column);
        sum += 1 - (data[at] + data[at + 1] + data[at + 2]) / 765;
      }
    }
    return sum / count;
  }
  return { width, height, data, canvas, darkness };
}
