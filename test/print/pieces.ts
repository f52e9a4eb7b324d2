// Small games whose faces say what they are, and ways to measure what is printed.
import { readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { build } from '../../src/index.ts';
import { buildAndRead, scratch, smallGame } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';

export const MARGIN = 6.35;
export const POKER = { width: 63.5, height: 88.9 };
export const WEDGE =
  '<symbol name="wedge" width="5mm" height="5mm"><path width="5mm" view-box="10 10" d="M0 0H10L5 9Z"/></symbol>';

/** "F7" and "B7" start 5 mm from the left of their face, with their baseline at one depth. */
export function numbered(count, { size = 'poker', set = '', front = '', back = '' } = {}) {
  const backs = back === null ? '' : `<back padding="5mm" ${back}><text>B{{this}}</text></back>`;
  return `<pieces size="${size}" ${set}>{{#each (range ${count})}}
    <card title="Card {{this}}" padding="5mm" ${front}><text>F{{this}}</text>${backs}</card>{{/each}}</pieces>`;
}

export const print = (template, options, files) => buildAndRead(smallGame(template, files), options);
export const write = (template, options, files) =>
  build({ game: smallGame(template, files), paper: 'a4', out: scratch(), ...options });
export const labels = (page, letter) => page.runs.filter(({ text }) => new RegExp(`^${letter}\\d+$`).test(text));
export const picture = async (path, number, dpi) => renderPage(await openPdf(path), number, dpi);

/** The red, green and blue at a point given in mm. */
export function colorAt({ data, width }, dpi, x, y) {
  const at = 4 * (Math.floor((y * dpi) / 25.4) * width + Math.floor((x * dpi) / 25.4));
  return [...data.subarray(at, at + 3)];
}

/** A PNG or an SVG as Skia draws it. */
export async function readImage(path) {
  const image = await loadImage(readFileSync(path));
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const at = (x, y) => [...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 4)];
  return { width, height, data, at };
}

/** The box, in mm, of the pixels that pass a test. */
export function boxOf({ data, width }, dpi, wanted) {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let at = 0; at < data.length; at += 4) {
    if (!wanted(data[at], data[at + 1], data[at + 2])) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  const mm = 25.4 / dpi;
  return { left: left * mm, top: top * mm, right: right * mm, bottom: bottom * mm };
}

/** Red on its left half and blue on its right. */
export function halves(type) {
  const canvas = createCanvas(60, 40);
  const context = canvas.getContext('2d');
  for (const [index, color] of ['#ff0000', '#0000ff'].entries()) {
    context.fillStyle = color;
    context.fillRect(30 * index, 0, 30, 40);
  }
  return canvas.toBuffer(type);
}
