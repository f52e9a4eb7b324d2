import type { Odds } from '../../rules/index.ts';
import { sumOf } from '../../rules/sum.ts';
import { listInWords } from '../../rules/words.ts';
import { bar, percent } from './bars.ts';
import { table } from './table.ts';

const MOST_BARS = 20;
const THIN_TAIL = 0.005;

type Totals = Odds['totals'];

/** Thin tails share a bar, and so do neighbours where there would be too many. */
function binsOf(totals: Totals): Totals[] {
  const tailLength = (from: Totals): number => {
    let mass = 0;
    return from.findIndex(({ chance }) => (mass += chance) > THIN_TAIL);
  };
  const [start, end] = [tailLength(totals), totals.length - tailLength(totals.toReversed())];
  const body = totals.slice(start, end);
  const size = Math.ceil(body.length / MOST_BARS);
  const middle = Map.groupBy(body, (_, index) => Math.floor(index / size)).values();
  return [totals.slice(0, start), ...middle, totals.slice(end)].filter((bin) => bin.length > 0);
}

const spanOf = (bin: Totals): string =>
  bin.length === 1 ? `${bin[0]!.total}` : `${bin[0]!.total} to ${bin.at(-1)!.total}`;

function chart(holders: readonly string[], { supply, mean, totals }: Odds): string {
  const bins = binsOf(totals).map((bin) => ({ label: spanOf(bin), chance: sumOf(bin, ({ chance }) => chance) }));
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  const rows = bins.map(({ label, chance }) => [label, percent(chance), bar(chance / tallest)]);
  const title = `Starting total of ${listInWords(holders)} in ${supply}: ${spanOf(totals)}, mean ${mean.toFixed(2)}`;
  return [title, ...table(rows, [0, 1])].map((line) => `  ${line}`).join('\n');
}

/** A chart for each holder. Holders with the same odds share one. */
export function formatOdds(odds: readonly Odds[]): string {
  const alike = Map.groupBy(odds, ({ supply, totals }) =>
    [supply, ...totals.flatMap(({ total, chance }) => [total, chance.toPrecision(9)])].join(),
  );
  return [...alike.values()]
    .map((group) =>
      chart(
        group.map(({ holder }) => holder),
        group[0]!,
      ),
    )
    .join('\n\n');
}
