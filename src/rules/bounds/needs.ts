import { possiblePulls, type Pool, type Pull, type Setup, type Supply } from '../model.ts';
import { sumOf } from '../sum.ts';

export type KindSet = ReadonlySet<string>;

/** A moment at which a supply can run short: the pulling of one named kind, or a draw from a pool. */
export interface Need {
  /** Null for a named kind. */
  readonly pool: string | null;
  readonly kinds: KindSet;
  /** The pools that may have been drawn from by then. */
  readonly earlierPools: readonly KindSet[];
  /** The most that the steps can have taken of these kinds by then, the moment itself included. */
  bySteps(kinds: KindSet): number;
  /** The same for one alternative of one choice, or -Infinity if with it the moment never comes. */
  byChoice(kinds: KindSet, pulls: readonly Pull[], choice: number): number;
}

const isNamed = ({ pool }: Pull): boolean => pool === null;

function reach(kinds: KindSet, pulls: readonly Pull[], drawsBefore: number): number {
  let total = 0;
  for (const [index, pull] of pulls.entries()) {
    if ((index < drawsBefore || isNamed(pull)) && pull.kinds.some((kind) => kinds.has(kind))) total += pull.count;
  }
  return total;
}

export function poolsIn(pulls: readonly Pull[]): Pool[] {
  const draws = new Map(pulls.flatMap(({ pool, kinds }) => (pool === null ? [] : [[pool, kinds] as const])));
  return [...draws].map(([id, kinds]) => ({ id, kinds }));
}

const poolSetsIn = (pulls: readonly Pull[]): KindSet[] => poolsIn(pulls).map(({ kinds }) => new Set(kinds));

/** Whether two pools share some kinds while each has kinds of its own. */
export const cross = (one: KindSet, other: KindSet): boolean =>
  !one.isDisjointFrom(other) && !one.isSubsetOf(other) && !other.isSubsetOf(one);

export const isCrossed = ({ kinds, earlierPools }: Need): boolean => earlierPools.some((pool) => cross(pool, kinds));

/** Every moment of set-up that needs checking. Of the steps' draws from one pool, the last stands for all. */
export function setupNeeds(setup: Setup, supply: Supply): Need[] {
  const ours = (pull: Pull): boolean => pull.supply === supply.id;
  const stepPulls = setup.steps.flatMap(({ pulls }) => pulls.filter(ours));
  const duringSteps = (pool: string | null, kinds: readonly string[], drawsBefore: number): Need => ({
    pool,
    kinds: new Set(kinds),
    earlierPools: poolSetsIn(stepPulls.slice(0, drawsBefore)),
    bySteps: (among) => reach(among, stepPulls, drawsBefore),
    byChoice: (among, pulls) => reach(among, pulls, 0),
  });

  const duringChoice = ({ id, kinds }: Pool, drawer: number, earlierPools: KindSet[]): Need => ({
    pool: id,
    kinds: new Set(kinds),
    earlierPools,
    bySteps: (among) => reach(among, stepPulls, Infinity),
    byChoice(among, pulls, choice) {
      if (choice !== drawer) return reach(among, pulls, choice < drawer ? Infinity : 0);
      const draw = pulls.findIndex(({ pool }) => pool === id);
      return draw === -1 ? -Infinity : reach(among, pulls, draw + 1);
    },
  });

  const named = new Set(possiblePulls(setup).flatMap((pull) => (isNamed(pull) ? pull.kinds : [])));
  return [
    ...supply.kinds.filter(({ id }) => named.has(id)).map(({ id }) => duringSteps(null, [id], 0)),
    ...poolsIn(stepPulls).map(({ id, kinds }) =>
      duringSteps(id, kinds, stepPulls.findLastIndex(({ pool }) => pool === id) + 1),
    ),
    ...setup.choices.flatMap((choice, index) => {
      const soFar = poolSetsIn(possiblePulls({ ...setup, choices: setup.choices.slice(0, index + 1) }).filter(ours));
      const own = poolsIn(possiblePulls({ steps: [], choices: [choice] }).filter(ours));
      return own.map((pool) => duringChoice(pool, index, soFar));
    }),
  ];
}

/** The reserve is one more draw, after all the others. */
export function reserveNeeds(setup: Setup, { id, reserve }: Supply): Need[] {
  if (reserve.total === 0) return [];
  const need: Need = {
    pool: reserve.pool.id,
    kinds: new Set(reserve.pool.kinds),
    earlierPools: poolSetsIn(possiblePulls(setup).filter(({ supply }) => supply === id)),
    bySteps: (kinds) => reserve.total + sumOf(setup.steps, ({ pulls }) => reach(kinds, pulls, Infinity)),
    byChoice: (kinds, pulls) => reach(kinds, pulls, Infinity),
  };
  return [need];
}
