// The painted deck: each card has a painting of its own, under a frame with a window that all cards share.
import { appendFileSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { Random } from '../src/core/random.ts';
import { asYaml, cardsFor } from './workloads.ts';

export const KINDS = {
  png: { width: 1500, height: 2100, channels: 3, ending: 'png' },
  alpha: { width: 1024, height: 1434, channels: 4, ending: 'png' },
  jpeg: { width: 3000, height: 4200, channels: 3, ending: 'jpg' },
} as const;
export type Kind = keyof typeof KINDS;

/** Washes, strokes and grain: how many blots of each span the width, and their share of the colour. */
const LAYERS = [
  { across: 5, share: 12 / 16 },
  { across: 90, share: 3 / 16 },
  { across: 600, share: 1 / 16 },
];
/** Painting takes longer than printing, so further cards get copies, each a little unlike its original. */
const ORIGINALS = 9;
const FRAME = `<svg xmlns="http://www.w3.org/2000/svg" width="750" height="1050" fill="none">
  <path d="M0 0H750V1050H0V0M0 580H750" stroke="#26303a" stroke-width="72"/><path d="M0 0H750V150H0Z" fill="#26303a"/>
  <path d="M36 616H714V1014H36Z" fill="#fff" opacity="0.8"/></svg>`;

async function paint(seed: string, kind: Kind, path: string): Promise<void> {
  const { width, height, channels } = KINDS[kind];
  const { roll } = new Random(seed);
  const mixed = new Float32Array(width * height * channels);
  // Each channel is spread by itself, since alpha would weigh on the others.
  for (let channel = 0; channel < channels; channel++) {
    for (const { across, share } of LAYERS) {
      const raw = { width: across, height: (across * 7) / 5, channels: 1 } as const;
      const blots = new Uint8Array(raw.width * raw.height).map(() => roll(256));
      const spread = sharp(blots, { raw }).resize(width, height, { fit: 'fill' });
      const layer = await spread.toColourspace('b-w').raw().toBuffer();
      for (let at = 0; at < layer.length; at++) mixed[at * channels + channel]! += share * layer[at]!;
    }
  }
  const painting = sharp(new Uint8Array(mixed), { raw: { width, height, channels } });
  await (kind === 'jpeg' ? painting.jpeg({ quality: 92 }) : painting.png({ adaptiveFiltering: true })).toFile(path);
}

/** Writes the art of so many cards, and gives their rows. */
export async function paintedCards(folder: string, seed: string, kind: Kind, count: number) {
  const inArt = (name: string): string => join(folder, 'art', name);
  const nameOf = (index: number): string => `${index}.${KINDS[kind].ending}`;
  mkdirSync(inArt(''), { recursive: true });
  await sharp(Buffer.from(FRAME)).png().toFile(inArt('frame.png'));
  await Promise.all(
    Array.from({ length: ORIGINALS }, (_, index) => paint(`${seed} ${index}`, kind, inArt(nameOf(index)))),
  );
  for (let index = ORIGINALS; index < count; index++) {
    copyFileSync(inArt(nameOf(index % ORIGINALS)), inArt(nameOf(index)));
    // Bytes after its end, so that no program can take it for a file that it has read.
    appendFileSync(inArt(nameOf(index)), ` ${index}`);
  }
  return cardsFor(seed, count).map(({ title, body }, index) => ({ title, art: nameOf(index), body }));
}

export function writeRows(folder: string, rows: readonly object[]): string {
  writeFileSync(join(folder, 'painted.yaml'), asYaml(rows));
  return join(folder, 'painted.yaml');
}
