// node scripts/doc-images.ts: redraws docs/images from what the built kitpress prints. It needs Chromium.
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { build, calibrate, map, newGame, type Published } from '../src/index.ts';
import { launchChromium } from '../test/browser/chromium.ts';
import { startPreview } from '../test/browser/serve.ts';
import { openPdf, renderPage } from '../test/support/pdf.ts';
import { drawSpread, SPREADS } from './gallery.ts';

const GAP = 18;
/** Pages are drawn larger and scaled down, because pdf.js thickens thin lines to a pixel. */
const OVERSAMPLING = 3;

using folder = mkdtempDisposableSync(join(tmpdir(), 'kitpress-images-'));
const printed = { out: folder.path, paper: 'a4' };
const imagePath = (name: string): string => join(import.meta.dirname, '..', 'docs', 'images', name);

async function pagesOf(job: Promise<Published>, numbers: number[], dpi: number) {
  const document = await openPdf((await job).files[0]!.path);
  return Promise.all(numbers.map(async (number) => (await renderPage(document, number, dpi * OVERSAMPLING)).canvas));
}

function layOut(name: string, pages: Awaited<ReturnType<typeof pagesOf>>, columns = pages.length): void {
  const [width, height] = [pages[0]!.width / OVERSAMPLING, pages[0]!.height / OVERSAMPLING];
  const canvas = createCanvas(GAP + columns * (width + GAP), GAP + Math.ceil(pages.length / columns) * (height + GAP));
  const context = canvas.getContext('2d');
  Object.assign(context, { fillStyle: '#d9d2c7', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, canvas.width, canvas.height);
  pages.forEach((page, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    context.drawImage(page, GAP + column * (width + GAP), GAP + row * (height + GAP), width, height);
  });
  writeFileSync(imagePath(name), canvas.toBuffer('image/webp', 88));
}

const game = 'heart-of-the-rose';
const starter = join(folder.path, 'beach');
newGame({ folder: starter });
layOut('kit.webp', await pagesOf(build({ ...printed, game }), [1, 5, 7, 30, 41], 44));
const land = {
  features: ['The Grey Teeth:mountain', 'river', 'ruins', 'harbor', 'forest'],
  places: ['Glass Tower:tower', 'Old Well:door'],
  title: 'The Vale of Briars',
  seed: '7',
};
layOut('map.webp', await pagesOf(map({ ...printed, ...land, game, only: ['land'] }), [1], 110));
layOut('cutting.webp', [
  ...(await pagesOf(build({ ...printed, game: starter }), [3, 4], 45)),
  ...(await pagesOf(build({ ...printed, game, only: ['tokens'], sides: 'single' }), [1], 45)),
  ...(await pagesOf(build({ ...printed, game: starter, ink: 'low' }), [3], 45)),
]);
layOut('calibration.webp', await pagesOf(calibrate(printed), [1, 2], 60));
layOut(
  'tiles.webp',
  await pagesOf(map({ ...printed, ...land, game, only: ['land'], tile: '2x2' }), [1, 2, 3, 4], 36),
  2,
);

for (const [name, spread] of Object.entries(SPREADS))
  writeFileSync(imagePath(`${name}.webp`), await drawSpread(spread));

process.chdir(starter);
await using server = await startPreview([]);
await using browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
await page.goto(`${server.url}?paper=a4`);
await page.getByLabel('Go to').selectOption('Beach cards');
await page.locator('.art [aria-label*="Starfish"]').first().click({ force: true });
await page.getByRole('textbox', { name: 'Text' }).waitFor();
await page.screenshot({ path: imagePath('preview.png') });
