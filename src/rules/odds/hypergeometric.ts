import type { Budget } from '../budget.ts';
import { sumOf } from '../sum.ts';
import { tidy } from './mixture.ts';

/** A table of more totals than this outgrows the processor's cache, and each step in it takes several times as long. */
const MANY_TOTALS = 2000;

/** The chance of each number of hits in `drawn` pieces, from `fewest` up. Logarithms keep big supplies in range. */
export function hitChances(hits: number, misses: number, drawn: number): { fewest: number; chances: number[] } {
  const fewest = Math.max(0, drawn - misses);
  const logs = [0];
  for (let got = fewest; got < Math.min(hits, drawn); got++) {
    logs.push(logs.at(-1)! + Math.log(((hits - got) * (drawn - got)) / ((got + 1) * (misses - drawn + got + 1))));
  }
  if (logs.length === 1) return { fewest, chances: [1] };
  const peak = logs.reduce((most, log) => Math.max(most, log));
  const weights = logs.map((log) => Math.exp(log - peak));
  const whole = sumOf(weights, Number);
  return { fewest, chances: weights.map((weight) => weight / whole) };
}

/** The chance of each total value of `drawn` pieces, heap by heap, without listing the hands. */
export function handTotals(
  heaps: readonly { value: number; count: number }[],
  drawn: number,
  budget: Budget,
): Map<number, number> {
  let inLaterHeaps = sumOf(heaps, ({ count }) => count);
  let byStillToDraw = new Map([[drawn, new Map([[0, 1]])]]);
  for (const { value, count } of heaps) {
    inLaterHeaps -= count;
    const next: typeof byStillToDraw = new Map();
    for (const [stillToDraw, totals] of byStillToDraw) {
      const { fewest, chances } = hitChances(count, inLaterHeaps, stillToDraw);
      budget.spend(chances.length * (totals.size + 4) * (totals.size > MANY_TOTALS ? 32 : 4));
      for (const [extra, chance] of chances.entries()) {
        const into = next.getOrInsertComputed(stillToDraw - fewest - extra, () => new Map());
        for (const [total, weight] of totals) {
          const after = tidy(total + (fewest + extra) * value);
          into.set(after, (into.get(after) ?? 0) + weight * chance);
        }
      }
    }
    byStillToDraw = next;
  }
  return byStillToDraw.get(0)!;
}
