import { describe, expect, it } from 'vitest';
import { formatDeal, formatOdds, formatRules } from '../../src/cli/rules-output/index.ts';
import { UsageError } from '../../src/core/diagnostics/report.ts';
import { dealRules, examineRules } from '../../src/rules/index.ts';
import { load, readFromRoot } from './load-text.ts';

const rules = load(readFromRoot('content/heart-of-the-rose/tokens.yaml'), [3, 4, 5]);

describe('rules', () => {
  it('gives plain data keyed by player count', () => {
    const result = examineRules(rules, { odds: true });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    expect(result).toMatchObject({
      ok: true,
      diagnostics: [],
      players: { 3: { deckSize: 68, setupMin: 41, setupMax: 43 }, 4: { deckSize: 80 }, 5: { deckSize: 96 } },
    });
  });

  it('tries another deck, and fails only where it is short', () => {
    const { ok, diagnostics, players } = examineRules(rules, { deck: 'I=18, II=18, III=18' });
    expect([ok, players[5].deckSize]).toEqual([false, 60]);
    expect(diagnostics.map(({ severity }) => severity)).toEqual(['warning', 'warning', 'error']);
    expect(diagnostics[2].detail).toContain('as changed by --deck, has 54');
    expect(examineRules(rules, { deck: 'I=18,II=18,III=18', choose: 'thorn=crown,hidden=veil' }).ok).toBe(true);
  });

  it.each([
    [{ deck: 'blnak=3' }, 'did you mean "blank"?'],
    [{ deck: 'I=-1' }, 'whole number'],
    [{ deck: 'I=99999999999' }, 'whole number'],
    [{ deck: 'I:3' }, 'KIND=COUNT'],
    [{ deck: 'I=3,I=4' }, 'keep one'],
    [{ choose: 'thorn=wnad' }, 'did you mean "wand"?'],
    [{ choose: 'thron=wand' }, 'did you mean "thorn"?'],
    [{ choose: 'thorn=wand,hidden=wand' }, 'another option'],
    [{ choose: 'hidden=wand', players: 4 }, 'play with 5'],
    [{ players: 6 }, '3, 4, 5'],
  ])('refuses %j as wrong usage', (options, hint) => {
    expect(() => examineRules(rules, options)).toThrow(UsageError);
    expect(() => examineRules(rules, options)).toThrow(
      expect.objectContaining({ hint: expect.stringContaining(hint) }),
    );
  });

  it('prints a ledger and charts that fit a terminal', () => {
    const text = formatRules(examineRules(rules, { players: 5, odds: true }));
    expect(text).toMatch(/Set-up takes +59 to 63 +most with thorn=wand and hidden=flame/);
    expect(text).toMatch(/Least deck +63 +at least 57 numbered, 1 I, 5 II, 4 III, 6 blank/);
    expect(text).toMatch(/hidden in tokens: 2 to 6.*\n +2 +12\.4% +█+/);
    expect(Math.max(...text.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(100);
  });

  it('keeps a wide chart short without losing any chance', () => {
    const totals = Array.from({ length: 500 }, (_, total) => ({ total, chance: 1 / 500 }));
    const shares = formatOdds([{ holder: 'a', supply: 'b', mean: 249.5, totals }]).match(/[\d.]+(?=%)/g);
    expect(shares.length).toBeLessThanOrEqual(22);
    expect(shares.reduce((sum, share) => sum + Number(share), 0)).toBeCloseTo(100, 5);
  });

  it('says why there are no odds', () => {
    const { diagnostics } = examineRules(load('supplies: { bag: { kinds: { red: {} } } }', [2]), { odds: true });
    expect(diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('no kind has a value') },
    ]);
  });
});

describe('deal', () => {
  it('prints every piece, and honours --choose', () => {
    const deal = dealRules(rules, { seed: 7, choose: 'thorn=wand,hidden=crown' });
    expect(deal).toMatchObject({ ok: true, players: 5, seed: '7', choices: { thorn: 'wand', hidden: 'crown' } });
    const [dealt] = formatDeal(deal, { reveal: true }).split('\n\n');
    expect(dealt.match(/\b(I+|blank)\b/g)).toHaveLength(61);
    expect(dealt).toMatch(/archetype: crown +II\n/);
  });

  it('deals, over many seeds, as the odds say', () => {
    const deals = 1500;
    const worth = { I: 1, II: 2, III: 3 };
    const totals = Array.from({ length: deals }, (_, seed) =>
      dealRules(rules, { seed })
        .hands.find(({ id }) => id === 'hidden')
        .pieces.reduce((sum, kind) => sum + worth[kind], 0),
    );
    const { odds } = examineRules(rules, { players: 5, odds: true }).players[5];
    for (const { total, chance } of odds.find(({ holder }) => holder === 'hidden').totals) {
      const spread = Math.sqrt((chance * (1 - chance)) / deals);
      expect(Math.abs(totals.filter((dealt) => dealt === total).length / deals - chance)).toBeLessThan(4 * spread);
    }
  });

  it('refuses a deck that can run short', () => {
    const short = load('supplies: { bag: { kinds: { red: {} } } }\nsteps: { a: { take: { red: 2 } } }', [2]);
    expect(dealRules(short, { seed: 1 })).toMatchObject({ ok: false, diagnostics: [{ severity: 'error', line: 1 }] });
  });
});
