import type { Odds } from '../../rules/index.ts';
import { sumOf } from '../../rules/sum.ts';
import { listInWords } from '../../rules/words.ts';
import { table } from './table.ts';

const BAR_WIDTH = 30;
const MOST_BARS = 20;
const THIN_TAIL = 0.005;
const EIGHTHS = ['', ...'▏ ▎ ▍ ▌ ▋ ▊ ▉'.split(' ')];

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

function bar(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

const spanOf = (bin: Totals): string =>
  bin.length === 1 ? `${bin[0]!.total}` : `${bin[0]!.total} to ${bin.at(-1)!.total}`;
const percent = (chance: number): string => (chance < 0.0005 ? '<0.1%' : `${(chance * 100).toFixed(1)}%`);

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
