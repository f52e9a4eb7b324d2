import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { Report } from '../../src/core/diagnostics/report.ts';
import { loadRules, rulesSchema, settleChoices, viewRules } from '../../src/rules/index.ts';
import { check, load, tryLoad } from './load-text.ts';

const BAG = 'supplies: { bag: { kinds: { red: { count: 9 }, blue: { count: 9, players: 3 } } } }\n';
const lineOf = (line) => `${BAG}${line}`;

describe('loading', () => {
  it('gives empty rules without a file', () => {
    const rules = loadRules(undefined, [2], new Report());
    expect(viewRules(rules, 2)).toEqual({
      players: 2,
      roles: {},
      values: {},
      supplies: {},
      steps: {},
      choices: {},
      named: [],
    });
    expect(check(rules, 2).diagnostics).toEqual([]);
  });

  it('grows counts with the players, and brings kinds in at their counts', () => {
    const rules = load('supplies: { pile: { kinds: { a: { count: 2 * players + 1 }, b: { players: 4+ } } } }', [2, 4]);
    const ids = (players) =>
      viewRules(rules, players)
        .supplies.pile.pieces.map(({ id }) => id)
        .sort()
        .join('');
    expect([ids(2), ids(4)]).toEqual(['aaaaa', 'aaaaaaaaab']);
  });

  it('tells kinds named like numbers from rows by player count', () => {
    const text = `supplies: { cards: { kinds: { 2: {}, 3: {} }, counts: { 2: { 2: 4, 3: 5 }, 3: 7 } } }
steps: { start: { take: { 2 or 3: 1, 3: 2 } } }`;
    const view = viewRules(load(text, [2, 3]), 3);
    expect(view.supplies.cards.kinds).toEqual({ 2: { id: '2', count: 5 }, 3: { id: '3', count: 7 } });
    expect(view.named).toMatchObject([
      { count: 2, piece: '3' },
      { count: 1, oneOf: ['2', '3'] },
    ]);
  });

  it('skips a step whose condition fails', () => {
    const rules = load(lineOf('steps: { odd: { when: players % 2 == 1, take: { blue: 1 } } }'), [2, 3]);
    expect([2, 3].map((players) => Object.keys(viewRules(rules, players).steps))).toEqual([[], ['odd']]);
  });

  it("takes names that are also the names of an object's methods", () => {
    const text = `roles: { toString: all }
supplies: { valueOf: { kinds: { constructor: {} } } }
choices: { hasOwnProperty: { by: toString, options: { constructor: { constructor: 1 } } } }`;
    expect(viewRules(load(text, [2]), 2)).toMatchObject({
      choices: { toString: { chosen: null } },
      supplies: { valueOf: { setupMax: 1 } },
    });
  });

  it.each([
    ['stesp: {}', 'unknown key "stesp"', 'did you mean "steps"?'],
    ['values: { hand-size: 3 }', 'cannot be a key', 'no hyphen'],
    ['values: { players: 3 }', 'cannot be a key', 'not a word of the language'],
    ['values: { a: b + 1, b: 2 }', 'unknown name "b"', 'use one of: players'],
    ['values: { a: players > 2 }', 'must be a number', 'write a number'],
    ['roles: { cook: many }', '"many" is not a player count', '4+'],
    ['steps: { a: { take: { rde: 1 } } }', 'unknown kind "rde"', 'did you mean "red"?'],
    ['steps: { a: { take: { bag: 1 } } }', 'unknown kind "bag"', '"random bag"'],
    ['steps: { a: { take: { random: 1 } } }', 'does not say from what', 'random bag'],
    ['steps: { a: { take: { random bga: 1 } } }', 'unknown pool "bga"', 'did you mean "bag"?'],
    ['steps: { a: { take: { blue: 1 } } }', 'in play with 2 players', 'take 0'],
    ['steps: { a: { take: { red: players / 2 } } }', 'not 1.5 (with 3 players)', 'floor()'],
    ['steps: { a: { take: { red: -1 } } }', 'from 0 to 10000', 'range'],
    ['steps: { a: { take: { red: { 2: 1 } } } }', 'no row for 3 players', '"3:"'],
    ['steps: { a: { take: { red: { 2+: 1, 3: 2 } } } }', 'both cover 3 players', 'one row'],
    ['steps: { a: { role: each-player, take: {} } }', 'unknown role', 'did you mean "each player"?'],
    [
      'choices: { c: { by: each player, mustDiffer: true, options: { x: {}, y: {} } } }',
      'too few options for 3',
      'add 1',
    ],
  ])('locates the mistake in %s', (line, message, hint) => {
    expect(tryLoad(lineOf(line), [2, 3])).toMatchObject({
      rules: undefined,
      diagnostics: [{ line: 2, message: expect.stringContaining(message), hint: expect.stringContaining(hint) }],
    });
  });

  it.each([
    ['a: { kinds: { red: {}, blue: {} }, counts: { red: 1 } }', 'the count of "blue" is missing'],
    ['a: { kinds: { red: {}, blue: {} }, counts: { red: 1, bleu: 1 } }', 'unknown kind "bleu"'],
    ['a: { kinds: { red: { count: 1 } }, counts: { red: 1 } }', '"red" has its own count already'],
    ['a: { kinds: { red: {} } }, b: { kinds: { red: {} } }', '"a" already uses the name "red"'],
    ['a: { kinds: { red: { value: 1 } }, pools: { p: vaule > 0 } }', 'unknown name "vaule"'],
    ['a: { kinds: { red: {} }, reserve: { from: b, parts: { play: 1 } } }', 'unknown pool "b"'],
  ])('refuses the supplies %s', (supplies, message) => {
    expect(tryLoad(`supplies: { ${supplies} }`, [2]).diagnostics).toMatchObject([{ message, line: 1 }]);
  });

  it('describes every section in its JSON Schema', () => {
    const { properties } = z.toJSONSchema(rulesSchema, { io: 'input' });
    expect(Object.keys(properties).filter((key) => JSON.stringify(properties[key]).includes('description'))).toEqual(
      Object.keys(rulesSchema.shape),
    );
  });
});

describe('settling choices', () => {
  const rules = load(
    `roles: { cook: all, monk: 3 }
choices:
  hat: { by: [cook, monk], mustDiffer: true, options: { cap: {}, hood: {} } }
  pet: { by: cook, options: { cat: {}, dog: {} } }
  weather: { options: { rain: {}, sun: {} } }`,
    [2, 3],
  );
  const settle = (players, ...pairs) => {
    const report = new Report();
    const source = { file: 'party.yaml', text: 'a\nb\nc' };
    const chosen = pairs.map(([choice, option], at) => ({ choice, option, at: { source, offset: 2 * at } }));
    return settleChoices(rules, players, chosen, report) ?? report.diagnostics;
  };

  it('names a choice for who makes it', () => {
    expect(Object.keys(viewRules(rules, 3).choices)).toEqual(['hat.cook', 'monk', 'pet.cook', 'weather']);
    expect(settle(3, ['monk', 'cap'], ['weather', 'sun'])).toEqual({ monk: 'cap', weather: 'sun' });
  });

  it('locates choices that are not legal', () => {
    expect(settle(3, ['monk', 'cap'], ['hat.cook', 'cap'], ['weather', 'rian'])).toMatchObject([
      { line: 2, message: '"monk" and "hat.cook" must differ, but both chose "cap"' },
      { line: 3, hint: 'did you mean "rain"?' },
    ]);
    expect(settle(2, ['monk', 'cap'])).toMatchObject([{ message: '"monk" makes no choice with 2 players' }]);
  });
});
