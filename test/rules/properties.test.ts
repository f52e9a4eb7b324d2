import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Report } from '../../src/core/diagnostics/report.ts';
import { dealFor, ledgerFor, oddsFor, viewRules } from '../../src/rules/index.ts';
import { check } from './load-text.ts';
import { decksOfSize, neverShort, scenarios, totalChances } from './oracle.ts';
import { crossedGames, games, KINDS, PLAYERS, rulesOf } from './random-games.ts';

const runs = (numRuns) => ({ seed: 20_270_105, numRuns });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const inKindOrder = (counts) => KINDS.map((kind) => counts[kind]);
const playable = games({ leastOfAKind: 3, mostOfAKind: 8 }).filter((game) => neverShort(game, game.deck));

/** In about half of the games with a choice, settles the first one. */
function settle(game, rules, pick) {
  const first = game.lists.length > 0 && pick < game.lists[0].options.length ? pick : undefined;
  const [id] = Object.keys(viewRules(rules, PLAYERS).choices);
  return { first, settled: first === undefined ? {} : { [id]: `option${first}` } };
}

describe('small random games, against brute force', () => {
  it('passes the check exactly when no legal set-up can run short', async () => {
    const seen = { short: 0, noReserve: 0, enough: 0 };
    await fc.assert(
      fc.property(games(), fc.nat(3), (game, pick) => {
        const rules = rulesOf(game);
        const { first, settled } = settle(game, rules, pick);
        const { ok, diagnostics } = check(rules, PLAYERS, settled);
        expect(ok).toBe(neverShort(game, game.deck, { first }));
        if (ok) expect(diagnostics.length === 0).toBe(neverShort(game, game.deck, { first, withReserve: true }));
        seen[ok ? (diagnostics.length > 0 ? 'noReserve' : 'enough') : 'short']++;
      }),
      runs(1500),
    );
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(75);
  });

  it('finds the least and the most that set-up takes', async () => {
    await fc.assert(
      fc.property(games(), fc.nat(3), (game, pick) => {
        const rules = rulesOf(game);
        const { first, settled } = settle(game, rules, pick);
        const sizes = scenarios(game, first).map(({ takes }) => sum(takes.map(({ count }) => count)));
        const { setupMin, setupMax } = viewRules(rules, PLAYERS, settled).supplies.bits;
        expect([setupMin, setupMax]).toEqual([Math.min(...sizes), Math.max(...sizes)]);
      }),
      runs(300),
    );
  });

  it.each([
    ['least', false],
    ['leastWithReserve', true],
  ])('gives a %s deck that passes, and fails one below its total or any minimum', async (field, withReserve) => {
    await fc.assert(
      fc.property(games(), (game) => {
        const least = ledgerFor(rulesOf(game), PLAYERS).supplies.bits[field];
        const passes = (deck) => neverShort(game, deck, { withReserve });
        const [counts, minimums] = [inKindOrder(least.counts), inKindOrder(least.minimums)];
        expect([least.proven, sum(counts), passes(counts)]).toEqual([true, least.total, true]);
        for (const [at, minimum] of minimums.entries()) {
          const plenty = KINDS.map(() => 40);
          expect(passes(plenty.with(at, minimum))).toBe(true);
          if (minimum > 0) expect(passes(plenty.with(at, minimum - 1))).toBe(false);
        }
        for (const [pool, floor] of Object.entries(least.pools)) {
          const inPool = KINDS.map((kind) => game.pools[Number(pool.at(-1))].includes(kind));
          const sizeInPool = (deck) => sum(deck.filter((_, at) => inPool[at]));
          const others = (deck) => deck.map((count, at) => (inPool[at] ? count : 40));
          const below = decksOfSize(
            floor - 1,
            minimums.map((count, at) => (inPool[at] ? count : 0)),
          );
          expect(sizeInPool(counts)).toBeGreaterThanOrEqual(floor);
          expect(
            below
              .filter((deck) => sizeInPool(deck) === floor - 1)
              .map(others)
              .filter(passes),
          ).toEqual([]);
        }
        expect(decksOfSize(least.total - 1, minimums).filter(passes)).toEqual([]);
      }),
      runs(250),
    );
  });

  it('agrees on every deck near the least, where a wrong bound would show', async () => {
    const nudge = fc.integer({ min: -1, max: 1 });
    await fc.assert(
      fc.property(fc.oneof(games(), crossedGames()), fc.tuple(nudge, nudge, nudge, nudge), (game, nudges) => {
        const { counts } = ledgerFor(rulesOf(game), PLAYERS).supplies.bits.least;
        const deck = inKindOrder(counts).map((count, at) => Math.max(0, count + nudges[at]));
        expect(check(rulesOf({ ...game, deck }), PLAYERS).ok).toBe(neverShort(game, deck));
      }),
      runs(600),
    );
  });

  it('gives odds that sum to 1 and match enumeration', async () => {
    let compared = 0;
    await fc.assert(
      fc.property(playable, fc.nat(3), (game, pick) => {
        const rules = rulesOf(game);
        const { first, settled } = settle(game, rules, pick);
        for (const { holder, totals } of oddsFor(rules, PLAYERS, new Report(), settled)) {
          const expected = totalChances(game, holder, first);
          expect(totals.map(({ total }) => total)).toEqual([...expected.keys()].sort((a, b) => a - b));
          for (const { total, chance } of totals) expect(chance).toBeCloseTo(expected.get(total), 12);
          expect(sum(totals.map(({ chance }) => chance))).toBeCloseTo(1, 12);
          compared++;
        }
      }),
      runs(400),
    );
    expect(compared).toBeGreaterThan(400);
  });

  it('deals legally, conserves pieces, and repeats for a seed', async () => {
    await fc.assert(
      fc.property(playable, fc.string(), fc.nat(3), (game, seed, pick) => {
        const rules = rulesOf(game);
        const { settled } = settle(game, rules, pick);
        const deal = dealFor(rules, PLAYERS, seed, new Report(), settled);
        expect(dealFor(rules, PLAYERS, seed, new Report(), settled)).toEqual(deal);
        expect(deal.choices).toMatchObject(settled);

        const dealt = deal.hands.flatMap(({ pieces }) => pieces);
        const left = inKindOrder(deal.left.bits);
        expect(Math.min(...left)).toBeGreaterThanOrEqual(0);
        expect(KINDS.map((kind, at) => left[at] + dealt.filter((piece) => piece === kind).length)).toEqual(game.deck);

        for (const { id, option, pieces } of deal.hands) {
          const index = Number(id.at(-1));
          const alternatives = option ? game.lists[index].options[Number(option.at(-1))] : [game.steps[index].takes];
          const fits = (takes) => {
            const ordered = [...takes.filter(({ kinds }) => kinds), ...takes.filter(({ kinds }) => !kinds)];
            const allowed = ordered.flatMap(({ kinds, pool, count }) => Array(count).fill(kinds ?? game.pools[pool]));
            return allowed.length === pieces.length && pieces.every((piece, at) => allowed[at].includes(piece));
          };
          expect(alternatives.some(fits)).toBe(true);
        }
        for (const [index, { mustDiffer, by }] of game.lists.entries()) {
          const options = deal.hands.filter(({ id }) => id === `list${index}`).map(({ option }) => option);
          expect(mustDiffer ? new Set(options).size : options.length).toBe(by.length);
        }
      }),
      runs(300),
    );
  });
});
