import { poolsIn } from '../bounds/needs.ts';
import type { Budget } from '../budget.ts';
import { possiblePulls, type Choice, type Kind, type Pull, type Setup, type Supply, type Taker } from '../model.ts';
import { sumOf } from '../sum.ts';
import { addTotalsAfter, overlap, tangled } from './draws.ts';
import { Mixture } from './mixture.ts';
import { choiceEffects, type Effect } from './selections.ts';

const valueOf = ({ properties }: Kind): number => (typeof properties.value === 'number' ? properties.value : 0);

/** The chance of each total value that one holder gets from one supply. The supply must have passed its check. */
export function totalsOf(
  setup: Setup,
  supply: Supply,
  owns: (taker: Taker) => boolean,
  budget: Budget,
): Map<number, number> {
  const ours = (pulls: readonly Pull[]): Pull[] => pulls.filter((pull) => pull.supply === supply.id);
  const ownPulls = ours(possiblePulls({ steps: setup.steps.filter(owns), choices: setup.choices.filter(owns) }));
  const [allPools, ownPools] = [poolsIn(ours(possiblePulls(setup))), poolsIn(ownPulls)];
  const othersDrawsCount = ownPools.some((own) => allPools.some(({ kinds }) => tangled(own.kinds, kinds)));
  const pools = othersDrawsCount ? allPools : ownPools;

  const drawable = supply.kinds.filter(({ id }) => pools.some(({ kinds }) => kinds.includes(id)));
  const sortOfKind = (kind: Kind): string =>
    [valueOf(kind), ...pools.map(({ kinds }) => kinds.includes(kind.id))].join();
  const heaps = [...Map.groupBy(drawable, sortOfKind).values()].map((alike) => ({
    kinds: alike.map(({ id }) => id),
    value: valueOf(alike[0]!),
    count: sumOf(alike, ({ count }) => count),
  }));

  // After the heaps, a state has a slot for each choice whose draws count: an index into `drawLists`.
  const drawsIn = (pulls: readonly Pull[]): Pull[] => ours(pulls).filter(({ pool }) => pool !== null);
  const pullsOf = (choice: Choice): Pull[] => ours(possiblePulls({ steps: [], choices: [choice] }));
  const drawers = setup.choices.filter(
    (choice) => (othersDrawsCount || owns(choice)) && drawsIn(pullsOf(choice)).length > 0,
  );
  const drawLists: Pull[][] = [[]];
  const drawListIndex = new Map([['[]', 0]]);
  const zero = Array.from({ length: 1 + heaps.length + drawers.length }, () => 0);
  const nothing = new Mixture(budget, zero);

  function named(pulls: readonly Pull[], own: boolean): Mixture {
    let mixture = nothing;
    for (const { count, kinds } of ours(pulls).filter(({ pool }) => pool === null)) {
      const [pieces, times] = kinds.length === 1 ? [count, 1] : [1, count];
      const pick = new Mixture(budget);
      for (const kind of supply.kinds.filter(({ id }) => kinds.includes(id))) {
        const state = zero.with(0, own ? pieces * valueOf(kind) : 0);
        const heap = heaps.findIndex((each) => each.kinds.includes(kind.id));
        pick.add(heap === -1 ? state : state.with(heap + 1, pieces), 1 / kinds.length);
      }
      for (let time = 0; time < times; time++) mixture = mixture.plus(pick);
    }
    return mixture;
  }

  const effect: Effect = (choice, { alternatives }) => {
    const mixture = new Mixture(budget);
    for (const pulls of alternatives) {
      const draws = drawsIn(pulls);
      const list = drawListIndex.getOrInsertComputed(JSON.stringify(draws), () => drawLists.push(draws) - 1);
      const slot = drawers.includes(choice) ? zero.with(1 + heaps.length + drawers.indexOf(choice), list) : zero;
      mixture.addSums(named(pulls, owns(choice)), new Mixture(budget, slot), 1 / alternatives.length);
    }
    return mixture;
  };
  const thinsHeaps = ({ pool, kinds }: Pull): boolean =>
    pool === null && heaps.some((heap) => overlap(heap.kinds, kinds));
  const sortOf = (choice: Choice): string | undefined =>
    owns(choice) || drawers.includes(choice) ? choice.id : pullsOf(choice).some(thinsHeaps) ? '' : undefined;

  let beforeShuffle = choiceEffects(setup.choices, sortOf, effect, nothing, budget);
  for (const step of setup.steps) beforeShuffle = beforeShuffle.plus(named(step.pulls, owns(step)));

  const totals = new Map<number, number>();
  const stepDraws = setup.steps.flatMap((step) => drawsIn(step.pulls).map((pull) => ({ pull, own: owns(step) })));
  for (const outcomes of Map.groupBy(beforeShuffle.outcomes, ({ state }) =>
    state.slice(1 + heaps.length).join(),
  ).values()) {
    const lists = outcomes[0]!.state.slice(1 + heaps.length);
    const choiceDraws = drawers.flatMap((choice, at) =>
      drawLists[lists[at]!]!.map((pull) => ({ pull, own: owns(choice) })),
    );
    addTotalsAfter([...stepDraws, ...choiceDraws], outcomes, heaps, totals, budget);
  }
  return totals;
}
