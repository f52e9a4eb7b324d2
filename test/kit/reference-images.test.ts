// A few pages against pictures of them. After a deliberate change: UPDATE_IMAGES=1 npm run test:games,
// and look at the new ones.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import pixelmatch from 'pixelmatch';
import { expect, test } from 'vitest';
import { build } from '../../src/index.ts';
import { scratch } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';

const DPI = 50;
let kit;

test.each([
  ['cover', 1],
  ['shadow', 7],
  ['tests', 30],
  ['tokens', 41],
])('%s', async (name, number) => {
  kit ??= await openPdf((await build({ game: 'heart-of-the-rose', paper: 'a4', out: scratch() })).files[0].path);
  const { data, width, height, canvas } = await renderPage(kit, number, DPI);
  const path = join(import.meta.dirname, 'images', `${name}.png`);
  if (process.env.UPDATE_IMAGES) writeFileSync(path, canvas.toBuffer('image/png'));
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(await loadImage(readFileSync(path)), 0, 0);
  const expected = context.getImageData(0, 0, width, height).data;
  expect(pixelmatch(data, expected, undefined, width, height, { threshold: 0.2, includeAA: true })).toBeLessThan(50);
});
