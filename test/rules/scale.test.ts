import { describe, expect, it } from 'vitest';
import { dealRules, examineRules } from '../../src/rules/index.ts';
import { bigGame } from './big-game.ts';
import { check, load } from './load-text.ts';

/** Processor time, which other tests that run alongside do not stretch. */
function timed(work) {
  const before = process.threadCpuUsage();
  const result = work();
  const { user, system } = process.threadCpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

describe('12 players who choose among 20 options', () => {
  it('has its ledger in under a second', () => {
    const { result, seconds } = timed(() => examineRules(load(bigGame(), [12])));
    // 24 for the hands, and options of 1 to 12 or of 9 to 20 pieces.
    expect(result.players[12]).toMatchObject({ setupMin: 24 + 78, setupMax: 24 + 174 });
    expect(result.players[12].supplies.chips.least).toMatchObject({ total: 198, proven: true });
    expect(seconds).toBeLessThan(1);
  });

  it('passes with just enough, and not with less', () => {
    expect([66, 65].map((count) => check(load(bigGame({ count }), [12]), 12).ok)).toEqual([true, false]);
  });

  it('has exact odds, and a deal', () => {
    const rules = load(bigGame(), [12]);
    const { odds } = examineRules(rules, { odds: true }).players[12];
    expect(odds).toHaveLength(12);
    expect(odds[0].totals.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 10);
    expect(new Set(Object.values(dealRules(rules, { seed: 1 }).choices)).size).toBe(12);
  });

  it('gives up in good time, and says so, when its pools overlap in part', () => {
    const rules = load(bigGame({ crossing: true }), [12]);
    const { result, seconds } = timed(() => examineRules(rules, { odds: true }));
    expect(result.diagnostics).toMatchObject([{ message: expect.stringContaining('past the limit'), line: 2 }]);
    expect(seconds).toBeLessThan(10);
    const { counts, proven } = result.players[12].supplies.chips.least;
    const deck = Object.entries(counts).map((pair) => pair.join('='));
    expect([proven, examineRules(rules, { deck: deck.join() }).ok]).toEqual([false, true]);
  });
});

describe('a pack of 52 cards', () => {
  const suits = ['s', 'h', 'd', 'c'];
  const kinds = suits.flatMap((suit) =>
    Array.from(
      { length: 13 },
      (_, rank) => `${suit}${rank}: { suit: ${suit}, rank: ${rank}, value: ${Math.max(0, rank - 8)} }`,
    ),
  );
  const pack = (steps) =>
    load(
      `supplies: { cards: { kinds: { ${kinds.join(', ')} }, pools: { hearts: suit == 'h', high: rank > 8 } } }\nsteps: { ${steps} }`,
      [4],
    );

  it('has the known odds of high-card points in a hand of 13', () => {
    const [{ mean, totals }] = examineRules(pack('hand: { role: each player, take: { random cards: 13 } }'), {
      odds: true,
    }).players[4].odds;
    const noHighCard = Array.from({ length: 13 }, (_, drawn) => (36 - drawn) / (52 - drawn)).reduce(
      (all, one) => all * one,
    );
    expect([mean, totals[0].chance, totals.at(-1).total]).toEqual([
      expect.closeTo(10, 10),
      expect.closeTo(noHighCard, 12),
      37,
    ]);
  });

  it('knows that a draw of hearts can take no more than four high cards', () => {
    const passes = (high) => check(pack(`a: { take: { random hearts: 10, random high: ${high} } }`), 4).ok;
    expect([passes(12), passes(13)]).toEqual([true, false]);
  });
});

it('says that it cannot tell when too many pools overlap, and what is sure to be enough', () => {
  const each = (write) => Array.from({ length: 24 }, (_, index) => write(index)).join(', ');
  const text = (spare) => `supplies:
  bag:
    kinds: { ${each((n) => `in${n}: {}, out${n}: { count: 9 }`)}, spare: { count: ${spare} } }
    pools: { ${each((n) => `pair${n}: [in${n}, out${n}]`)}, last: [spare, ${each((n) => `in${n}`)}] }
steps: { all: { take: { ${each((n) => `random pair${n}: 2`)}, random last: 1 } } }`;
  expect(check(load(text(1), [2]), 2).diagnostics).toMatchObject([
    { message: expect.stringContaining('too costly'), hint: expect.stringContaining('add 24') },
  ]);
  expect(check(load(text(25), [2]), 2).ok).toBe(true);
});
