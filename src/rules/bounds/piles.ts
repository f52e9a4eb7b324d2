import type { Pull, Setup, Taker } from '../model.ts';
import { sumOf } from '../sum.ts';
import { heaviest, tellingOptions } from './heaviest.ts';

export interface PileRange {
  readonly id: string;
  /** Negative where more can be dealt than the pile holds. */
  readonly leftMin: number;
  readonly leftMax: number;
  /** What it holds, and what is dealt from it, under the choices that leave the least. */
  readonly holds: number;
  readonly dealt: number;
  readonly worstChoice: Record<string, string>;
}

/** Any piece of a pile will do for a draw, so only the numbers count. */
export function pileRange({ steps, choices }: Setup, id: string): PileRange {
  const put = ({ into }: Taker, pulls: readonly Pull[]): number =>
    into === id ? sumOf(pulls, ({ count }) => count) : 0;
  const drawn = (_: Taker, pulls: readonly Pull[]): number =>
    sumOf(pulls, ({ fromPile, supply, count }) => (fromPile && supply === id ? count : 0));
  const extreme = (sign: number): Omit<PileRange, 'id' | 'leftMin' | 'leftMax'> => {
    const made = heaviest(choices, (pulls, at) => sign * (put(choices[at]!, pulls) - drawn(choices[at]!, pulls)))!;
    const total = (amount: typeof put): number =>
      sumOf(steps, (step) => amount(step, step.pulls)) +
      sumOf(made.entries(), ([at, { pulls }]) => amount(choices[at]!, pulls));
    return { holds: total(put), dealt: total(drawn), worstChoice: tellingOptions(choices, made) };
  };
  const [worst, best] = [extreme(-1), extreme(1)];
  return { id, leftMin: worst.holds - worst.dealt, leftMax: best.holds - best.dealt, ...worst };
}
