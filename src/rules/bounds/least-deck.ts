import { Budget, ifAffordable } from '../budget.ts';
import { deckOf, type Deck, type Setup, type Supply } from '../model.ts';
import { sumOf } from '../sum.ts';
import { setupRange } from './heaviest.ts';
import { cross, reserveNeeds, setupNeeds, type KindSet } from './needs.ts';
import { Gauge, piecesOf, type Shortage } from './shortage.ts';

const SEARCH_STEPS = 400_000;

export interface LeastDeck {
  total: number;
  /** No deck that passes has fewer of a kind. */
  minimums: Record<string, number>;
  /** Nor fewer in a pool. Empty where pools overlap in part, since no such figures then settle the matter. */
  pools: Record<string, number>;
  /** One deck of that total which passes. */
  counts: Record<string, number>;
  /** False if the search gave up: `counts` passes, but a smaller deck might too. */
  proven: boolean;
}

const sizeOf = (deck: Deck): number => sumOf(deck.values(), Number);

/** Tops up each pool as a whole, the smallest first, in the mix of `like`. Where pools nest, nothing smaller passes. */
function topUp(gauges: readonly Gauge[], start: Deck, like: Deck): { deck: Deck; pools: Map<string, number> } {
  const deck = new Map(start);
  const pools = new Map<string, number>();
  const share = (kind: string): number => (deck.get(kind)! + 1) / (like.get(kind)! + 0.5);
  for (const gauge of gauges.toSorted((one, other) => one.need.kinds.size - other.need.kinds.size)) {
    const { kinds } = gauge.need;
    const ids = [...kinds];
    for (let missing = gauge.bound(deck)?.missing ?? 0; missing > 0; missing--) {
      const scarcest = ids.reduce((least, kind) => (share(kind) < share(least) ? kind : least));
      deck.set(scarcest, deck.get(scarcest)! + 1);
    }
    for (const { need } of gauges) {
      const same = need.pool !== null && need.kinds.size === kinds.size && need.kinds.isSubsetOf(kinds);
      if (same) pools.set(need.pool!, piecesOf(deck, kinds));
    }
  }
  return { deck, pools };
}

/** Pools that share no kind must each be topped up in full. */
function leastToAdd(shortages: readonly Shortage[]): number {
  const counted: Shortage[] = [];
  for (const shortage of shortages.toSorted((one, other) => other.missing - one.missing)) {
    if (counted.every(({ need }) => need.kinds.isDisjointFrom(shortage.need.kinds))) counted.push(shortage);
  }
  return sumOf(counted, ({ missing }) => missing);
}

/** Yields ever smaller decks that pass; the last is the least. Any deck that passes has more in a pool that is short. */
function* smallerDecks(gauges: readonly Gauge[], start: Deck, floor: number, ceiling: number): Generator<Deck> {
  const budget = new Budget(SEARCH_STEPS);
  const pools = gauges.flatMap(({ need }) => (need.pool === null ? [] : [need.kinds]));
  const membership = new Map(start.keys().map((kind) => [kind, pools.filter((pool) => pool.has(kind))]));
  const oneOfEachSort = (kinds: KindSet): string[] =>
    Map.groupBy(kinds, (kind) =>
      membership
        .get(kind)!
        .map((pool) => pools.indexOf(pool))
        .join(),
    )
      .values()
      .map(([first]) => first!)
      .toArray()
      .sort((one, other) => membership.get(one)!.length - membership.get(other)!.length);
  const branches = new Map(pools.map((pool) => [pool, oneOfEachSort(pool)]));

  const seen = new Set<string>();
  const waiting = [start];
  let best = ceiling;
  for (let deck = waiting.pop(); deck && best > floor; deck = waiting.pop()) {
    budget.spend(gauges.length + deck.size);
    const shortages = gauges.flatMap((gauge) => gauge.worst(deck, budget) ?? []);
    if (sizeOf(deck) + leastToAdd(shortages) >= best) continue;
    const [narrowest] = shortages.sort((one, other) => one.need.kinds.size - other.need.kinds.size);
    if (!narrowest) {
      best = sizeOf(deck);
      yield deck;
      continue;
    }
    const kinds = branches.get(narrowest.need.kinds)!;
    for (const kind of kinds) {
      budget.spend(deck.size);
      const next = new Map(deck).set(kind, deck.get(kind)! + (kinds.length === 1 ? narrowest.missing : 1));
      const key = [...next.values()].join();
      if (!seen.has(key)) waiting.push(next);
      seen.add(key);
    }
  }
}

/** The smallest supply that no legal set-up can run short of, and the smallest that also leaves the reserve. */
export function leastDecks(setup: Setup, supply: Supply): { least: LeastDeck; leastWithReserve: LeastDeck } {
  const empty: Deck = new Map(supply.kinds.map(({ id }) => [id, 0]));
  const { setupMax } = setupRange(setup, supply.id);

  function leastFor(gauges: readonly Gauge[], floor: number): LeastDeck {
    const ofOneKind = gauges.filter(({ need }) => need.kinds.size === 1);
    const minimums = topUp(ofOneKind, empty, empty).deck;
    const pools = [...new Map(gauges.map(({ need }) => [need.pool, need.kinds])).values()];
    const nested = !pools.some((one) => pools.some((other) => cross(one, other)));
    const toppedUp = topUp(gauges, minimums, deckOf(supply));
    let { deck } = toppedUp;
    const search = (): boolean => {
      for (const smaller of smallerDecks(gauges, minimums, floor, sizeOf(deck))) deck = smaller;
      return true;
    };
    const proven = nested || (ifAffordable(search) ?? false);
    return {
      total: sizeOf(deck),
      minimums: Object.fromEntries(minimums),
      pools: nested ? Object.fromEntries(toppedUp.pools) : {},
      counts: Object.fromEntries(deck),
      proven,
    };
  }

  const inSetup = setupNeeds(setup, supply).map((need) => new Gauge(need, setup.choices));
  const inPlay = reserveNeeds(setup, supply).map((need) => new Gauge(need, setup.choices));
  const least = leastFor(inSetup, setupMax);
  if (inPlay.length === 0) return { least, leastWithReserve: least };
  return { least, leastWithReserve: leastFor([...inSetup, ...inPlay], setupMax + supply.reserve.total) };
}
