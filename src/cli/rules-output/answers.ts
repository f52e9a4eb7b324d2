import { counted } from '../../core/diagnostics/counted.ts';
import type { Answers, Breakdown, Questions } from '../../rules/index.ts';
import { plain } from '../plain.ts';
import { bar, percent } from './bars.ts';
import { table } from './table.ts';

const LONGEST_LABEL = 32;

function labelOf(value: Breakdown['values'][number]['value']): string {
  const text = plain(String(value ?? '(none)'));
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
}

function chart({ property, values, mean }: Breakdown, size: number, draw: number | undefined): string[] {
  const tallest = values.reduce((most, { count }) => Math.max(most, count), 0);
  const rows = values.map(({ value, count }) => [
    labelOf(value),
    String(count),
    percent(count / size),
    draw === undefined ? '' : `${((draw * count) / size).toFixed(2)} in ${draw}`,
    bar(count / tallest),
  ]);
  return [`By ${plain(property)}${mean === null ? '' : `: mean ${mean.toFixed(2)}`}`, ...table(rows, [1, 2, 3])];
}

/** Never rounds a doubt away: 100% and 0% are certain. */
function chanceInWords(chance: number): string {
  if (chance === 0 || chance === 1) return chance === 0 ? '0% (never)' : '100% (always)';
  const rarer = Math.min(chance, 1 - chance);
  const share = rarer < 0.00005 ? (chance < 0.5 ? 'under 0.01%' : 'over 99.99%') : `${(chance * 100).toFixed(2)}%`;
  if (rarer > 0.1 || rarer < 1e-12) return share;
  return `${share} (${chance < 0.5 ? '' : 'all but '}1 in ${Math.round(1 / rarer).toLocaleString('en')})`;
}

export function formatAnswers({ from, by = [], chance }: Answers, { draw, chance: condition }: Questions): string {
  if (!from) return '';
  const lines = [
    ...by.flatMap((breakdown) => chart(breakdown, from.size, draw)),
    ...(chance === undefined ? [] : [`Chance of ${plain(condition!)} in ${draw} drawn: ${chanceInWords(chance)}`]),
  ];
  return [`${plain(from.id)}: ${counted(from.size, 'piece')}`, ...lines.map((line) => `  ${line}`)].join('\n');
}
