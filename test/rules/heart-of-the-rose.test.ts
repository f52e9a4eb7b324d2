import { describe, expect, it } from 'vitest';
import { formatDiagnostic } from '../../src/core/diagnostics/format.ts';
import { examineRules, ledgerFor, viewRules } from '../../src/rules/index.ts';
import { check, load, readFromRoot } from './load-text.ts';

const text = readFromRoot('content/heart-of-the-rose/tokens.yaml');
const rules = load(text, [3, 4, 5]);

const inShort = (takes) =>
  takes.map(({ count, piece, oneOf }) => `${count} ${piece ?? oneOf?.join('/') ?? 'R'}`).join(', ');
const withFivePlayerDeck = (counts) => load(text.replace('I: 30, II: 30, III: 30, blank: 6', counts), [5]);

const everyCount = {
  rose: '1 III, 9 R',
  thorn: '1 III, 4 R',
  roseDoor: '1 R',
  thornOwnAlly: '1 II, 1 R',
};
const withShorn = { ...everyCount, shorn: '1 III, 5 R', shornObject: '1 II, 2 R' };

describe('the figures of Heart of the Rose', () => {
  it.each([
    [
      3,
      {
        ...everyCount,
        shadow: '5 blank, 1 III, 11 R',
        shornAlly: '1 III, 1 R',
        corruption: '1 I/II',
        thornAllies: '2 R',
      },
    ],
    [4, { ...withShorn, shadow: '5 blank, 1 III, 13 R', corruption: '1 I, 1 II', thornAllies: '3 R' }],
    [
      5,
      {
        ...withShorn,
        shadow: '5 blank, 1 III, 14 R',
        corruption: '1 blank, 1 I, 1 II',
        thornAllies: '4 R',
        hidden: '2 R',
        hiddenPlace: '1 R',
      },
    ],
  ])('has the steps for %i players', (players, expected) => {
    const { steps } = viewRules(rules, players);
    expect(Object.fromEntries(Object.values(steps).map(({ id, takes }) => [id, inShort(takes)]))).toEqual(expected);
  });

  it.each`
    players | before | least | most  | blank | numbered | twos | each  | deck  | reserve
    ${3}    | ${40}  | ${41} | ${43} | ${5}  | ${38}    | ${3} | ${21} | ${68} | ${24}
    ${4}    | ${51}  | ${52} | ${54} | ${5}  | ${49}    | ${4} | ${25} | ${80} | ${24}
    ${5}    | ${57}  | ${59} | ${63} | ${6}  | ${57}    | ${5} | ${30} | ${96} | ${33}
  `(
    'computes the ledger for $players players',
    ({ players, before, least, most, blank, numbered, twos, each, deck, reserve }) => {
      expect(ledgerFor(rules, players).supplies.tokens).toMatchObject({
        beforeChoices: before,
        setupMin: least,
        setupMax: most,
        deckSize: deck,
        counts: { I: each, II: each, III: each, blank },
        reserve: { total: reserve },
        least: { total: blank + numbered, pools: { numbered }, minimums: { I: 1, II: twos, III: 4, blank } },
      });
      expect(check(rules, players).diagnostics).toEqual([]);
    },
  );

  it('prices each archetype', () => {
    const { thorn, hidden } = viewRules(rules, 5).choices;
    const byPrice = Object.groupBy(Object.keys(thorn.options), (id) =>
      thorn.options[id].alternatives.map(inShort).join(' or '),
    );
    expect({ ...byPrice }).toEqual({
      '1 II': ['crown', 'sword', 'hound', 'swan'],
      '3 R': ['wand', 'flame'],
      '2 R': ['veil', 'earth', 'pot', 'nail', 'hat', 'jug'],
      '2 R or 1 II': ['coin'],
    });
    expect(hidden.options).toEqual(thorn.options);
    expect(Object.keys(viewRules(rules, 4).choices)).toEqual(['thorn']);
  });

  it('sums what is pulled before the shuffle, with settled archetypes too', () => {
    expect(inShort(viewRules(rules, 3).named)).toBe('1 II, 4 III, 5 blank, 1 I/II');
    const view = viewRules(rules, 5, { thorn: 'wand', hidden: 'crown' });
    expect(inShort(view.named)).toBe('1 I, 4 II, 4 III, 6 blank');
    expect(view.supplies.tokens).toMatchObject({ setupMin: 61, setupMax: 61 });
    expect(view.choices.thorn.chosen).toBe('wand');
    expect(viewRules(rules, 5, { thorn: 'wand' }).choices.hidden.chosen).toBeNull();
  });

  it('mixes the tokens over pages and positions', () => {
    const { pieces, kinds } = viewRules(rules, 5).supplies.tokens;
    for (const { id, count } of Object.values(kinds)) {
      const places = pieces.flatMap((piece, place) => (piece.id === id ? [place] : []));
      expect(places).toHaveLength(count);
      expect(Math.abs(places.filter((place) => place < 48).length - count / 2)).toBeLessThanOrEqual(1);
      for (const columns of [2, 3, 6, 8])
        expect(new Set(places.map((place) => place % columns)).size).toBeGreaterThan(1);
    }
    expect(viewRules(rules, 5).supplies.tokens.pieces).toEqual(pieces);
  });

  it('gives the odds of a two-token hand as counted by hand', () => {
    const { odds } = examineRules(rules, { players: 5, choose: 'thorn=wand,hidden=flame', odds: true }).players[5];
    // 29 I, 27 II and 26 III are shuffled.
    const pairs = [29 * 28, 2 * 29 * 27, 27 * 26 + 2 * 29 * 26, 2 * 27 * 26, 26 * 25];
    expect(odds.map(({ holder }) => holder)).toEqual(['shadow', 'rose', 'thorn', 'hidden', 'shorn']);
    expect(odds[3].totals).toEqual(
      pairs.map((ways, at) => ({ total: at + 2, chance: expect.closeTo(ways / (82 * 81), 12) })),
    );
  });
});

describe('a deck that falls short', () => {
  it('is an error that names the line, the worst case and the fix', () => {
    const [error, ...others] = check(withFivePlayerDeck('I: 18, II: 18, III: 18, blank: 6'), 5).diagnostics;
    expect(others).toEqual([]);
    expect(formatDiagnostic(error)).toContain('5: { I: 18, II: 18, III: 18, blank: 6 }');
    expect(error).toMatchObject({
      severity: 'error',
      message: 'the deck runs out during set-up for 5 players',
      detail: 'With Wand and Flame chosen, set-up takes 57 numbered tokens; the deck has 54.',
      hint: 'add 3 numbered tokens, or 36 to cover the draws made in play',
    });
  });

  it('is only a warning once set-up is covered', () => {
    const report = check(withFivePlayerDeck('I: 21, II: 18, III: 18, blank: 6'), 5);
    expect(report.diagnostics).toMatchObject([
      { severity: 'warning', hint: 'add 33 numbered tokens, or lower the reserve' },
    ]);
  });

  it('is an error for each kind, however large the deck', () => {
    expect(
      check(withFivePlayerDeck('I: 50, II: 4, III: 50, blank: 5'), 5).diagnostics.map(({ detail }) => detail),
    ).toEqual([
      'With Crown and Sword chosen, set-up takes 5 II tokens; the deck has 4.',
      'Set-up takes 6 blank tokens; the deck has 5.',
    ]);
  });
});
