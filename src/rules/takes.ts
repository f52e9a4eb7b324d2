import type { Pull } from './model.ts';

export interface Take {
  count: number;
  piece: string | null;
  oneOf: string[] | null;
  random: boolean;
  supply: string;
  /** The pool that a random take draws from. */
  pool: string | null;
}

export function takeOf({ count, kinds, supply, pool }: Pull): Take {
  const random = pool !== null;
  const piece = !random && kinds.length === 1 ? kinds[0]! : null;
  return { count, piece, oneOf: random || piece !== null ? null : [...kinds], random, supply, pool };
}
