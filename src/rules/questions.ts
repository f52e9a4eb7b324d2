// `rules --by`, `--draw` and `--chance`: questions about a whole supply, before set-up takes from it.
import { counted } from '../core/diagnostics/counted.ts';
import { UsageError, type Report } from '../core/diagnostics/report.ts';
import { suggest } from '../core/diagnostics/suggest.ts';
import { nameKey } from '../data/tables/usual-headers.ts';
import { Budget, ifAffordable } from './budget.ts';
import type { Scope, Stack } from './expression.ts';
import { Fault } from './expression/fault.ts';
import { parseTerm } from './expression/parse.ts';
import type { Supply } from './model.ts';
import { breakdownOf, type Breakdown } from './questions/breakdown.ts';
import { chanceOf } from './questions/chance.ts';
import { checkAsksOfHand, namesIn, unmatchedTexts } from './questions/slips.ts';
import { stacksOf } from './stacks.ts';
import { sumOf } from './sum.ts';

const CHANCE_STEPS = 100_000_000;

export interface Questions {
  by?: readonly string[] | undefined;
  draw?: number | undefined;
  chance?: string | undefined;
  /** A supply or a pool. Default: the one supply that has the properties asked about. */
  from?: string | undefined;
}

export interface Answers {
  /** What was asked about, and how many pieces it has. */
  from?: { id: string; size: number };
  by?: Breakdown[];
  /** From 0 to 1. */
  chance?: number;
}

type Pieces = Pick<Supply, 'id' | 'kinds' | 'pools'>;

/** Whether anything is asked. Throws where half a question is. */
export function asksAnything({ by = [], draw, chance, from }: Questions): boolean {
  if (chance !== undefined && draw === undefined)
    throw new UsageError('--chance needs the size of the hand', 'add --draw 7, or as many as are drawn');
  if (chance !== undefined || by.length > 0) return true;
  if (draw === undefined && from === undefined) return false;
  const option = draw === undefined ? '--from' : '--draw';
  throw new UsageError(`${option} needs a question`, `add --by PROPERTY, or --chance "count(PROPERTY == 'TEXT') >= 2"`);
}

const propertiesOf = (stacks: readonly Stack[]): string[] => Object.keys(stacks[0]?.properties ?? {});
const propertyNamed = (name: string, known: readonly string[]): string | undefined =>
  known.includes(name) ? name : known.find((other) => nameKey(other) === nameKey(name));

function subjectOf(
  supplies: readonly Pieces[],
  from: string | undefined,
  names: readonly string[],
): [id: string, Stack[]] {
  if (supplies.length === 0)
    throw new UsageError('the rules declare no pieces to ask about', 'add a supply, or name the file of a deck');
  const pools = supplies.flatMap((supply) => supply.pools.map((pool) => ({ ...pool, supply })));
  const known = pools.map(({ id }) => id);
  const scores = supplies.map(
    (supply) => names.filter((name) => propertyNamed(name, propertiesOf(stacksOf([supply])))).length,
  );
  const fitting = supplies.filter((_, at) => scores[at] === Math.max(...scores)).map(({ id }) => id);
  if (from === undefined && fitting.length > 1)
    throw new UsageError('this question fits several supplies', `add --from with one of: ${fitting.join(', ')}`);
  const pool = pools.find(({ id }) => id === (from ?? fitting[0]));
  if (!pool) throw new UsageError(`there is no supply or pool "${from}"`, suggest(from!, known));
  const inPool = new Set<unknown>(pool.kinds);
  return [
    pool.id,
    stacksOf([pool.supply]).map((stack) => (inPool.has(stack.properties['id']) ? stack : { ...stack, count: 0 })),
  ];
}

function answersTo(
  supplies: readonly Pieces[],
  scope: Scope,
  { by = [], draw = 0, chance: written, from }: Questions,
  report: Report,
): Answers {
  const condition = written === undefined ? undefined : parseTerm(written);
  const [id, stacks] = subjectOf(supplies, from, [...by, ...(condition ? namesIn(condition) : [])]);
  const size = sumOf(stacks, ({ count }) => count);
  const known = propertiesOf(stacks);
  const breakdowns = by.map((name) => {
    const property = propertyNamed(name, known);
    if (property === undefined)
      throw new UsageError(`no piece of "${id}" has the property "${name}"`, suggest(name, known));
    return breakdownOf(stacks, property);
  });
  if (draw > size) {
    const players = typeof scope['players'] === 'number' ? ` with ${counted(scope['players'], 'player')}` : '';
    throw new UsageError(`"${id}" has only ${counted(size, 'piece')}${players}`, `give --draw ${size} or less`);
  }
  const answers = { from: { id, size }, ...(by.length > 0 && { by: breakdowns }) };
  if (!condition) return answers;

  checkAsksOfHand(condition);
  const chance = ifAffordable(() => chanceOf(condition, scope, stacks, draw, new Budget(CHANCE_STEPS)));
  for (const problem of unmatchedTexts(condition, stacks)) report.warning(problem);
  if (chance !== undefined) return { ...answers, chance };
  report.error({
    message: 'the exact chance of this condition is past the limit on work',
    hint: 'draw fewer, use fewer count() and sum(), or compare each with a plain number',
    at: undefined,
  });
  return answers;
}

/** `chance` is left out only after reporting that it costs too much. */
export function answer(supplies: readonly Pieces[], scope: Scope, questions: Questions, report: Report): Answers {
  try {
    return answersTo(supplies, scope, questions, report);
  } catch (error) {
    throw error instanceof Fault ? new UsageError(`--chance: ${error.message}`, error.hint) : error;
  }
}
