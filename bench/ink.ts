// node bench/ink.ts: what --ink low saves, measured on rendered pages. docs/printing.md has the figures.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, deck, type PrintOptions, type Published } from '../src/index.ts';
import { inkOf, openPdf, renderPage } from '../test/support/pdf.ts';

/** pdf.js draws no line thinner than a pixel. */
const DPI = 400;
const out = mkdtempSync(join(tmpdir(), 'kitpress-ink-'));
const starterDeck = join(import.meta.dirname, '..', 'starter', 'content', 'deck.yaml');

const JOBS: Record<string, (options: PrintOptions) => Promise<Published>> = {
  'Heart of the Rose': (options) => build({ ...options, game: 'heart-of-the-rose' }),
  Lights: (options) => build({ ...options, game: 'lights' }),
  "The starter game's deck, on the default card": (options) => deck({ ...options, file: starterDeck }),
};

async function solidPages({ files }: Published): Promise<number> {
  const document = await openPdf(files[0]!.path);
  let sum = 0;
  for (let number = 1; number <= document.numPages; number++) sum += inkOf(await renderPage(document, number, DPI));
  return sum;
}

try {
  for (const [name, job] of Object.entries(JOBS)) {
    const color = await solidPages(await job({ out, paper: 'a4' }));
    const low = await solidPages(await job({ out, paper: 'a4', ink: 'low' }));
    console.log(`| ${name} | ${color.toFixed(2)} | ${low.toFixed(2)} | ${Math.round(100 - (100 * low) / color)}% |`);
  }
} finally {
  rmSync(out, { recursive: true });
}
