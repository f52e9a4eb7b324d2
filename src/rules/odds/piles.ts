import type { Budget } from '../budget.ts';
import { possiblePulls, type Choice, type Pull, type Setup, type Taker } from '../model.ts';
import { sumOf } from '../sum.ts';
import { hitChances } from './hypergeometric.ts';

/*
 * To draw from a shuffled pile is to own a random few of the pieces that went into it. So the odds with piles are a
 * mix of odds without: one for each way in which the holder's draws can fall on the takes that fill them.
 */

export interface Case {
  readonly setup: Setup;
  readonly owns: (taker: Taker) => boolean;
  readonly chance: number;
}

/** A pull, or the part of one that ends with the holder or does not. */
interface Share {
  readonly taker: Taker;
  readonly pull: Pull;
  readonly own: boolean;
}

type Ways<Item> = Generator<[Item, chance: number]>;

/** Each legal way to settle these choices. Those that are settled already must come first. */
function* settlings(choices: readonly Choice[], taken: readonly string[] = []): Ways<Map<Choice, readonly Pull[]>> {
  const [choice, ...rest] = choices;
  if (!choice) return yield [new Map(), 1];
  const free = choice.options.filter(({ id }) => !choice.mustDiffer || !taken.includes(`${choice.list} ${id}`));
  for (const { id, alternatives } of free)
    for (const pulls of alternatives)
      for (const [made, chance] of settlings(rest, [...taken, `${choice.list} ${id}`]))
        yield [made.set(choice, pulls), chance / free.length / alternatives.length];
}

/** Each way in which `owned` pieces of a pile can fall on the shares that fill it, from the share at `from` on. */
function* splits(shares: readonly Share[], pile: string, owned: number, from = 0): Ways<readonly Share[]> {
  const at = shares.findIndex(({ taker }, index) => index >= from && taker.into === pile);
  if (owned === 0) return yield [shares, 1];
  const { taker, pull } = shares[at]!;
  const later = sumOf(shares.slice(at + 1), (share) => (share.taker.into === pile ? share.pull.count : 0));
  const { fewest, chances } = hitChances(pull.count, later, owned);
  for (const [extra, chance] of chances.entries()) {
    const hits = fewest + extra;
    const parts = [hits, pull.count - hits]
      .map((count, index) => ({ taker, pull: { ...pull, count }, own: index === 0 }))
      .filter((part) => part.pull.count > 0);
    for (const [split, more] of splits(shares.toSpliced(at, 1, ...parts), pile, owned - hits, at + parts.length))
      yield [split, chance * more];
  }
}

/** The last pile first, since it may be filled from an earlier one. */
function* traced(shares: readonly Share[], piles: readonly string[]): Ways<readonly Share[]> {
  const pile = piles.at(-1);
  if (pile === undefined) return yield [shares, 1];
  const owned = sumOf(shares, ({ own, pull }) => (own && pull.fromPile && pull.supply === pile ? pull.count : 0));
  for (const [split, chance] of splits(shares, pile, owned))
    for (const [whole, more] of traced(split, piles.slice(0, -1))) yield [whole, chance * more];
}

/** Set-ups in which the holder draws from no pile, and whose odds, mixed by their chances, are the holder's. */
export function* casesOf(setup: Setup, owns: (taker: Taker) => boolean, budget: Budget): Generator<Case> {
  const drawsFromPile = (pulls: readonly Pull[]): boolean => pulls.some(({ fromPile }) => fromPile);
  const ownDraws = (choice: Choice): boolean =>
    owns(choice) && drawsFromPile(possiblePulls({ steps: [], choices: [choice] }));
  if (!setup.steps.some((step) => owns(step) && drawsFromPile(step.pulls)) && !setup.choices.some(ownDraws))
    return yield { setup, owns, chance: 1 };

  const lists = new Set(
    setup.choices.flatMap((choice) => (choice.into !== undefined || ownDraws(choice) ? choice.list : [])),
  );
  const telling = setup.choices.filter(({ list }) => lists.has(list));
  const sharesOf = (taker: Taker, pulls: readonly Pull[]): Share[] =>
    pulls.map((pull) => ({ taker, pull, own: owns(taker) }));
  const kinds = sumOf(setup.supplies, (supply) => supply.kinds.length);
  const piles = setup.piles.map(({ id }) => id);

  for (const [made, chance] of settlings(telling.toSorted((one, other) => one.options.length - other.options.length))) {
    const all = [
      ...setup.steps.flatMap((step) => sharesOf(step, step.pulls)),
      ...telling.flatMap((choice) => sharesOf(choice, made.get(choice)!)),
    ];
    for (const [shares, more] of traced(all, piles)) {
      budget.spend((shares.length + setup.choices.length) * (kinds + 200));
      const owned = new Set<Taker>();
      const standIns = <Stand extends Taker>(taker: Taker, make: (pull: Pull, index: number) => Stand): Stand[] =>
        shares
          .filter((share) => share.taker === taker)
          .map(({ pull, own }, index) => {
            const stand = make(pull, index);
            if (own) owned.add(stand);
            return stand;
          });
      const steps = setup.steps.flatMap((step) => standIns(step, (pull) => ({ ...step, pulls: [pull] })));
      const choices = setup.choices.flatMap((choice): Choice | Choice[] =>
        made.has(choice)
          ? standIns(choice, (pull, index) => ({
              ...choice,
              id: `${choice.id} ${index}`,
              mustDiffer: false,
              options: [{ id: '', alternatives: [[pull]] }],
            }))
          : choice,
      );
      yield {
        setup: { ...setup, steps, choices },
        owns: (taker) => owned.has(taker) || owns(taker),
        chance: chance * more,
      };
    }
  }
}
