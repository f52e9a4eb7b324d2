import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Report } from '../../src/core/diagnostics/report.ts';
import { compileExpression } from '../../src/rules/expression.ts';

const scope = {
  players: 4,
  guard: true,
  risk: 2,
  insight: 6,
  team: 'red',
  sheet: { 'max-hp': 9, list: [1, 2] },
  'hand-size': 5,
};

function run(text, stacks) {
  const report = new Report();
  const at = { source: { file: 'game.yaml', text: `when: ${text}` }, offset: 6 };
  const value = compileExpression(text, at, report)?.evaluate(scope, report, stacks);
  return { value, diagnostics: report.diagnostics };
}

describe('expressions', () => {
  it.each([
    ['2 * players + 1', 9],
    ['max(0, risk - insight)', 0],
    ['floor(7 / 2) + ceil(0.1) + round(1.5) + abs(-1) + min(3, 2, 9) + 7 % 4', 12],
    ['guard and players >= 4', true],
    ['not guard or (players < 3)', false],
    ['!guard || players != 4 && true', false],
    ["team == 'red or not' ? 'this and that' : 'or'", 'or'],
    ["sheet['max-hp'] + sheet.list[1]", 11],
    ['[2, 3, 5][players - 3]', 3],
    ['players == 4 ? 1 : 1 / 0', 1],
    ['0 * -1', 0],
  ])('%s', (text, value) => {
    expect(run(text)).toEqual({ value, diagnostics: [] });
  });

  it('counts and sums over pieces', () => {
    const stacks = [
      { count: 2, properties: { worth: 3 } },
      { count: 5, properties: { worth: null } },
    ];
    expect(run('[count(worth > risk), sum(worth), count(true)]', stacks).value).toEqual([2, 6, 7]);
    expect(run('count(count(true) > 0)', stacks).diagnostics[0].message).toContain('no pieces');
  });

  it.each([
    ['2 * playres', 'unknown name "playres"', 'did you mean "players"?', 11],
    ['false and gaurd', 'unknown name "gaurd"', 'did you mean "guard"?', 17],
    ['1 + flor(2)', 'unknown function "flor"', 'did you mean "floor"?', 11],
    ['hand-size', 'unknown name "hand"', 'a hyphen means minus', 7],
    ['players = 4', 'cannot read', 'write ==', 15],
    ['sheet.lsit', 'has no "lsit"', 'did you mean "list"?', 13],
    ['team + 1', 'needs a number', 'number', 12],
    ['players and guard', 'expected true or false', 'compare', 7],
    ['1 / 0', 'divides by zero', 'check', 7],
    ['1 << 2', 'unknown sign', 'use', 9],
    ['floor(1, 2)', 'takes one value', 'one value', 7],
    ['', 'not one expression', 'write one', 7],
    ['1 2', 'not one expression', 'write one', 7],
    ['-'.repeat(100) + '1', 'limit of 64 levels', 'split', 7],
    ['('.repeat(50_000), 'limit of 1000 characters', 'split', 7],
  ])('locates mistake %#', (text, message, hint, column) => {
    expect(run(text)).toMatchObject({
      value: undefined,
      diagnostics: [
        { message: expect.stringContaining(message), hint: expect.stringContaining(hint), line: 1, column },
      ],
    });
  });

  it.each([
    'constructor',
    '__proto__',
    'this',
    'globalThis',
    'sheet.constructor',
    "sheet['__proto__']",
    'team.length',
    'sheet.list.map',
    'sheet.list.push(1)',
    'toString()',
  ])('cannot reach %s', (text) => {
    expect(run(text)).toMatchObject({ value: undefined, diagnostics: [{ severity: 'error' }] });
  });

  it('refuses a condition that is not true or false', () => {
    const report = new Report();
    const at = { source: { file: 'game.yaml', text: 'players' }, offset: 0 };
    expect(compileExpression('players', at, report).test(scope, report)).toBeUndefined();
    expect(report.diagnostics[0].message).toBe('a condition must be true or false, not 4');
  });

  it('gives a result or one located error for any text', async () => {
    const words =
      `players guard team sheet list and or not min floor count sum true null this constructor 0 1 2.5 1e999 'a' " '
      ( ) [ ] , . ?. ? : ; + - * / % ** == != < >= && || ! ~ = \\ é`.split(/\s+/);
    const soup = fc.tuple(fc.array(fc.constantFrom(...words), { maxLength: 9 }), fc.constantFrom('', ' '));
    let results = 0;
    await fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: 'binary' }), { weight: 5, arbitrary: soup.map(([list, gap]) => list.join(gap)) }),
        (text) => {
          const { value, diagnostics } = run(text);
          const error = {
            severity: 'error',
            file: 'game.yaml',
            line: expect.any(Number),
            hint: expect.stringMatching(/./),
          };
          expect(diagnostics).toMatchObject(value === undefined ? [error] : []);
          if (value !== undefined) results++;
        },
      ),
      { seed: 4, numRuns: 20_000 },
    );
    expect(results).toBeGreaterThan(200);
  });

  it('agrees with JavaScript on arithmetic', async () => {
    const { sum } = fc.letrec((tie) => ({
      sum: fc.oneof(
        { maxDepth: 4 },
        fc.nat(9).map((value) => ({ text: String(value), value })),
        fc
          .tuple(tie('sum'), tie('sum'), tie('sum'))
          .chain(([a, b, c]) =>
            fc.constantFrom(
              { text: `(${a.text} - ${b.text} - ${c.text})`, value: a.value - b.value - c.value },
              { text: `(${a.text} + ${b.text} * -${c.text})`, value: a.value + b.value * -c.value },
              { text: `(${a.text} < ${b.text} ? ${c.text} : 1)`, value: a.value < b.value ? c.value : 1 },
            ),
          ),
      ),
    }));
    await fc.assert(
      fc.property(sum, ({ text, value }) => {
        expect(run(text).value).toBe(value + 0);
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});
