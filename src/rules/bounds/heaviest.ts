import type { Choice, Pull, Setup } from '../model.ts';
import { sumOf } from '../sum.ts';
import { cheapestAssignment } from './assignment.ts';

/** The option, and the alternative within it, that one choice comes to. */
export interface Selection {
  readonly option: string;
  readonly pulls: readonly Pull[];
  readonly weight: number;
  /** False if any other selection would weigh the same. */
  readonly matters: boolean;
}

/** What an alternative weighs when the choice at this index takes it. -Infinity rules it out. */
export type Weigh = (pulls: readonly Pull[], choice: number) => number;

function bestOfEachOption({ options }: Choice, index: number, weigh: Weigh): Selection[] {
  const weights = options.map(({ alternatives }) => alternatives.map((pulls) => weigh(pulls, index)));
  const matters = options.length === 1 ? weights[0]!.some(Boolean) : weights.flat().some((w) => w !== weights[0]![0]);
  return options.map(({ id, alternatives }, at) => {
    const weight = weights[at]!.reduce((most, next) => Math.max(most, next));
    return { option: id, pulls: alternatives[weights[at]!.indexOf(weight)]!, weight, matters };
  });
}

function heaviestDistinct(rows: readonly Selection[][]): Selection[] | undefined {
  const columnOf = new Map<string, number>();
  for (const row of rows) for (const { option } of row) columnOf.getOrInsert(option, columnOf.size);
  // Ties go to the earlier option for the earlier chooser; the scale keeps that from outweighing one piece.
  const scale = rows.length ** 2 * columnOf.size;
  const costs = rows.map((row, index) => {
    const line = Array.from({ length: columnOf.size }, () => Infinity);
    for (const { option, weight } of row) {
      const column = columnOf.get(option)!;
      line[column] = column * (rows.length - index) - weight * scale;
    }
    return line;
  });
  return cheapestAssignment(costs)?.map((column, index) =>
    rows[index]!.find(({ option }) => columnOf.get(option) === column)!,
  );
}

/** The legal selections of the greatest total weight, one for each choice, found without listing them. */
export function heaviest(choices: readonly Choice[], weigh: Weigh): Selection[] | undefined {
  const rivals = Map.groupBy(choices.keys(), (index) => (choices[index]!.mustDiffer ? choices[index]!.list : index));
  const selections: Selection[] = [];
  for (const indexes of rivals.values()) {
    const found = heaviestDistinct(indexes.map((index) => bestOfEachOption(choices[index]!, index, weigh)));
    if (!found) return undefined;
    for (const [at, index] of indexes.entries()) selections[index] = found[at]!;
  }
  return selections;
}

/** The options that make a worst case what it is, by choice id. */
export function tellingOptions(choices: readonly Choice[], selections: readonly Selection[]): Record<string, string> {
  return Object.fromEntries(
    selections.flatMap(({ option, matters }, at) => (matters ? [[choices[at]!.id, option]] : [])),
  );
}

export interface SetupRange {
  readonly beforeChoices: number;
  readonly setupMin: number;
  readonly setupMax: number;
  readonly worstChoice: Record<string, string>;
}

/** The fewest and most pieces that set-up takes from one supply, or from all of them. */
export function setupRange({ steps, choices }: Setup, supply?: string): SetupRange {
  const size = (pulls: readonly Pull[]): number =>
    sumOf(pulls, (pull) => (!pull.fromPile && (supply === undefined || pull.supply === supply) ? pull.count : 0));
  const beforeChoices = sumOf(steps, ({ pulls }) => size(pulls));
  const least = heaviest(choices, (pulls) => -size(pulls));
  const most = heaviest(choices, size);
  if (!least || !most) throw new RangeError('the settled choices are not legal: pass them through settleChoices');
  return {
    beforeChoices,
    setupMin: beforeChoices + sumOf(least, ({ pulls }) => size(pulls)),
    setupMax: beforeChoices + sumOf(most, ({ pulls }) => size(pulls)),
    worstChoice: tellingOptions(choices, most),
  };
}
