import { sha256 } from '@noble/hashes/sha2.js';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Random choices that follow from a seed, and are the same on every machine. */
export class Random {
  /** From 0 up to 1. */
  readonly next: () => number;

  constructor(seed: string) {
    const generator = xoroshiro128plus(new DataView(sha256(new TextEncoder().encode(seed)).buffer).getInt32(0, true));
    // The first numbers show the seed's bits.
    for (let skipped = 0; skipped < 8; skipped++) generator.next();
    this.next = () => uniformFloat32(generator);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** Up to `amount` either side of zero. */
  sway(amount: number): number {
    return this.between(-amount, amount);
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  shuffled<T>(values: readonly T[]): T[] {
    return values
      .map((value) => ({ value, order: this.next() }))
      .sort((a, b) => a.order - b.order)
      .map(({ value }) => value);
  }
}

/** Gives a whole number from 0 up to, but not including, `size`. */
export type Roll = (size: number) => number;

/** The same rolls for the same seed, on every machine. */
export function seededRoll(seed: string): Roll {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(seed)) hash = Math.imul(hash ^ byte, 0x01000193);
  const generator = xoroshiro128plus(hash);
  // Without a jump, the first rolls of similar seeds are similar.
  generator.jump();
  return (size) => uniformInt(generator, 0, size - 1);
}
