import type { Budget } from '../budget.ts';
import type { Choice, Option } from '../model.ts';
import { Mixture } from './mixture.ts';

/** What an option adds to the state when this choice takes it. */
export type Effect = (choice: Choice, option: Option) => Mixture;

/**
 * The summed effect of open choices that must differ, over all their assignments. It goes option by option and
 * keeps only how many choosers of each sort are served, so that 12 choosers among 20 options are never listed.
 */
function distinctEffects(
  sorts: readonly Choice[][],
  options: readonly Option[],
  effect: Effect,
  nothing: Mixture,
  budget: Budget,
): Mixture {
  const waiting = sorts.map(({ length }) => length);
  let stages = new Map([[waiting.join(), { waiting, mixture: nothing }]]);
  for (const [index, option] of options.entries()) {
    const optionsLeft = options.length - index;
    const effects = sorts.map(([choice]) => effect(choice!, option));
    const next: typeof stages = new Map();
    const stageOf = (counts: number[]): Mixture =>
      next.getOrInsertComputed(counts.join(), () => ({ waiting: counts, mixture: new Mixture(budget) })).mixture;
    for (const stage of stages.values()) {
      const unwanted = optionsLeft - stage.waiting.reduce((sum, count) => sum + count);
      if (unwanted > 0) stageOf(stage.waiting).addSums(stage.mixture, nothing, unwanted / optionsLeft);
      for (const [sort, count] of stage.waiting.entries()) {
        if (count > 0)
          stageOf(stage.waiting.with(sort, count - 1)).addSums(stage.mixture, effects[sort]!, count / optionsLeft);
      }
    }
    stages = next;
  }
  return stages.values().next().value!.mixture;
}

/**
 * The summed effect of all choices, when each legal set of options is equally likely.
 * Choices of one list and one `sortOf` have the same effects; those of no sort have none.
 */
export function choiceEffects(
  choices: readonly Choice[],
  sortOf: (choice: Choice) => string | undefined,
  effect: Effect,
  nothing: Mixture,
  budget: Budget,
): Mixture {
  let total = nothing;
  for (const rivals of Map.groupBy(choices, (choice) => (choice.mustDiffer ? choice.list : choice)).values()) {
    const taken = new Set(rivals.flatMap(({ options }) => (options.length === 1 ? options[0]!.id : [])));
    const telling = rivals.filter((choice) => sortOf(choice) !== undefined);
    const open = telling.filter(({ options }) => options.length > 1);
    for (const choice of telling) if (!open.includes(choice)) total = total.plus(effect(choice, choice.options[0]!));
    if (open.length === 0) continue;
    const free = open[0]!.options.filter(({ id }) => !taken.has(id));
    total = total.plus(distinctEffects([...Map.groupBy(open, sortOf).values()], free, effect, nothing, budget));
  }
  return total;
}
