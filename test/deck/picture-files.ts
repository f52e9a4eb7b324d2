// Pictures made for the tests.
import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { Random } from '../../src/core/random.ts';

/** Dark in its top left quarter; the rest is `ground`, or clear. */
export function cornered(width, height, ground) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  if (ground) Object.assign(context, { fillStyle: ground }).fillRect(0, 0, width, height);
  Object.assign(context, { fillStyle: '#000' }).fillRect(0, 0, width / 2, height / 2);
  return canvas;
}

export const png = (width = 400, height = 400) => cornered(width, height).toBuffer('image/png');

export function jpeg(width = 600, height = 300, orientation = 1) {
  const plain = cornered(width, height, '#fff').toBuffer('image/jpeg');
  const exif = `ffe10022457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
  return Buffer.concat([plain.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), plain.subarray(2)]);
}

export const svg = (body, root = 'viewBox="0 0 10 10"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${root}>\n${body}\n</svg>`;

/** Soft colours with a grain, as in a painting. */
export function painting(width, height, channels = 3) {
  const data = Buffer.alloc(width * height * channels);
  const { roll } = new Random('painting');
  const grain = Array.from({ length: 997 }, () => roll(5));
  for (let at = 0; at < data.length; at++) {
    const [x, y] = [Math.floor(at / channels) % width, Math.floor(at / channels / width)];
    data[at] = 125 + 100 * Math.sin((5 * x) / width + (3 * y * (at % channels)) / height) + grain[at % 997];
  }
  return sharp(data, { raw: { width, height, channels } });
}

export const flat = (background, width = 200, height = 200) =>
  sharp({ create: { width, height, channels: 3, background } });
