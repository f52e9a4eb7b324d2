import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Random choices that follow from a seed, and are the same on every machine. */
export class Random {
  /** From 0 up to 1. */
  readonly next: () => number;

  /** A whole number from 0 up to, but not including, `size`, each exactly as likely as the others. */
  readonly roll: Roll;

  constructor(seed: string) {
    let hash = 0x811c9dc5;
    for (const byte of new TextEncoder().encode(seed)) hash = Math.imul(hash ^ byte, 0x01000193);
    const generator = xoroshiro128plus(hash);
    // Without a jump, the first numbers of similar seeds are similar.
    generator.jump();
    this.roll = (size) => uniformInt(generator, 0, size - 1);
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

export type Roll = (size: number) => number;
