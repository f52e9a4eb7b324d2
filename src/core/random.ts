import { hash } from 'node:crypto';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Random choices that follow from a seed. */
export class Random {
  /** From 0 up to 1. */
  readonly next: () => number;

  constructor(seed: string) {
    const generator = xoroshiro128plus(hash('sha256', seed, 'buffer').readInt32LE());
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
