import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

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
