import type { ChoiceView, LeastDeck, Ledger, SupplyLedger, Take } from '../../rules/index.ts';
import { sumOf } from '../../rules/sum.ts';
import { listInWords, playersInWords } from '../../rules/words.ts';
import { amountInWords, countsInWords, table } from './table.ts';

type Row = string[];

const range = (least: number, most: number): string => (least === most ? `${least}` : `${least} to ${most}`);
const sizeOf = (takes: readonly Take[]): number => sumOf(takes, ({ count }) => count);

function takesInWords(takes: readonly Take[]): string {
  const words = takes.map(({ count, piece, oneOf, pool }) =>
    amountInWords(count, piece ?? oneOf?.join(' or ') ?? `random ${pool}`),
  );
  return words.join(', ') || 'nothing';
}

function stepRows({ steps, players }: Ledger): Row[] {
  return Object.values(steps).map(({ id, role, eachPlayer, into, takes }) => [
    role === null || role === id ? id : `${id} (${role})`,
    String(sizeOf(takes) * (eachPlayer ? players : 1)),
    `${eachPlayer ? 'each player: ' : ''}${takesInWords(takes)}${into === undefined ? '' : `, into ${into}`}`,
  ]);
}

/** Options that take the same pieces share a row. */
function optionRows(options: ChoiceView['options'][string][]): Row[] {
  const alike = Map.groupBy(options, ({ alternatives }) => alternatives.map(takesInWords).join('; or '));
  return [...alike].map(([takes, group]) => {
    const sizes = group[0]!.alternatives.map(sizeOf);
    return ['', range(Math.min(...sizes), Math.max(...sizes)), `${group.map(({ id }) => id).join(', ')}: ${takes}`];
  });
}

function choiceRows({ choices }: Ledger): Row[] {
  const groups = Map.groupBy(Object.values(choices), ({ id, list, chosen }) => (chosen === null ? list : `=${id}`));
  return [...groups.values()].flatMap((group) => {
    const { list, into, chosen, options } = group[0]!;
    const who = group.flatMap(({ role }) => role ?? []);
    const name = who.length === 0 ? list : `${list} (${who.length > 3 ? `${who.length} choose` : who.join(', ')})`;
    const rows = optionRows(chosen === null ? Object.values(options) : [options[chosen]!]);
    return rows.map((row, index) =>
      index === 0 ? row.with(0, into === undefined ? name : `${name}, into ${into}`) : row,
    );
  });
}

function leastInWords({ minimums, pools, counts, proven }: LeastDeck, supply: string): string {
  const example = countsInWords(counts);
  if (!proven) return `${example}; this is enough, but the search for a smaller one gave up`;
  if (Object.entries(counts).every(([kind, count]) => count === minimums[kind])) return example;
  const inPools = Object.entries(pools).filter(([pool]) => pool !== supply);
  const floors = [...inPools, ...Object.entries(minimums)].filter(([, count]) => count > 0);
  const words = floors.map(([name, count]) => amountInWords(count, name)).join(', ');
  return `${floors.length > 0 ? `at least ${words}; ` : ''}for example ${example}`;
}

function supplyRows(supply: SupplyLedger, hasChoices: boolean, name: string): Row[] {
  const { id, setupMin, setupMax, leftMin, leftMax, reserve, least, leastWithReserve } = supply;
  const worst = Object.entries(supply.worstChoice).map(([choice, option]) => `${choice}=${option}`);
  const parts = Object.entries(reserve.parts).flatMap(([part, count]) => (count > 0 ? [`${part} ${count}`] : []));
  const rows = [
    [name, String(supply.deckSize), countsInWords(supply.counts)],
    hasChoices && ['Before choices', String(supply.beforeChoices)],
    ['Set-up takes', range(setupMin, setupMax), setupMin < setupMax ? `most with ${listInWords(worst)}` : ''],
    ['Left', range(Math.max(0, leftMin), Math.max(0, leftMax)), leftMin < 0 ? `up to ${-leftMin} too few` : ''],
    reserve.total > 0 && ['Reserve for play', String(reserve.total), `${reserve.pool}: ${parts.join(', ')}`],
    ['Least deck', String(least.total), leastInWords(least, id)],
    reserve.total > 0 && ['Least with reserve', String(leastWithReserve.total), leastInWords(leastWithReserve, id)],
  ];
  return rows.filter((row) => row !== false);
}

function pileRow({ id, leftMin, leftMax, holds, dealt }: Ledger['piles'][string]): Row {
  const figures = `${leftMin < leftMax ? 'at worst ' : ''}${holds} put in, ${dealt} dealt`;
  return [`Left in pile "${id}"`, range(Math.max(0, leftMin), Math.max(0, leftMax)), figures];
}

export function formatLedger(ledger: Ledger): string {
  const supplies = Object.values(ledger.supplies);
  const hasChoices = Object.keys(ledger.choices).length > 0;
  const blocks = [
    [...stepRows(ledger), ...choiceRows(ledger)],
    ...supplies.map((supply) => supplyRows(supply, hasChoices, supplies.length > 1 ? `Supply "${supply.id}"` : 'Deck')),
    Object.values(ledger.piles).map(pileRow),
  ].filter((rows) => rows.length > 0);
  const lines = table(
    blocks.flatMap((rows, index) => (index === 0 ? rows : [[], ...rows])),
    [1],
  );
  return [playersInWords(ledger.players), ...(lines.length > 0 ? lines : ['  The rules declare no pieces.'])].join(
    '\n',
  );
}
