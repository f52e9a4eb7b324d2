// node bench/ink.ts: what --ink low saves, measured on rendered pages. docs/printing.md has the figures.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, deck, type PrintOptions, type Published } from '../src/index.ts';
import { drawnByMupdf } from '../test/support/viewers.ts';

const DPI = 600;
const out = mkdtempSync(join(tmpdir(), 'kitpress-ink-'));
const starterDeck = join(import.meta.dirname, '..', 'starter', 'content', 'deck.yaml');

const JOBS: Record<string, (options: PrintOptions) => Promise<Published>> = {
  'Heart of the Rose': (options) => build({ ...options, game: 'heart-of-the-rose' }),
  Lights: (options) => build({ ...options, game: 'lights' }),
  "The starter game's deck, on the default card": (options) => deck({ ...options, file: starterDeck }),
};

/** As a black-and-white laser prints it.  */
function solidPages({ files: [file] }: Published): number {
  let sum = 0;
  for (let page = 0; page < file!.pages!; page++) {
    const { data: greys } = drawnByMupdf(readFileSync(file!.path), page, DPI, 'DeviceGray');
    sum += 1 - greys.reduce((total, grey) => total + grey, 0) / 255 / greys.length;
  }
  return sum;
}

try {
  for (const [name, job] of Object.entries(JOBS)) {
    const color = solidPages(await job({ out, paper: 'a4' }));
    const low = solidPages(await job({ out, paper: 'a4', ink: 'low' }));
    console.log(`| ${name} | ${color.toFixed(2)} | ${low.toFixed(2)} | ${Math.round((100 * low) / color)}% |`);
  }
} finally {
  rmSync(out, { recursive: true });
}
