import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { build } from '../../src/index.ts';
import { buildAndRead, scratch, smallGame } from '../support/game.ts';
import { openPdf, renderPage } from '../support/pdf.ts';

const TEMPLATE = `<pages>
  {{#each (range players) as |n|}}<field name="crew.{{n}}.trueName" width="60mm"/>{{/each}}
  <field name="might" min="-3" max="9"/>
  <field name="twice" computed="true">{{calc sums.formula might=(filled "might")}}</field>
  <field name="trade" options="cook|pilot"/>
  <tick name="sworn"/>
</pages>`;
const game = smallGame(TEMPLATE, {
  'content/sums.yaml': 'formula: 2 * might\n',
  'content/examples/crew.yaml': 'crew: [{ trueName: Example }]\n',
});

const fileOf = (text) => join(scratch({ 'fill.yaml': text }), 'fill.yaml');
const printed = async (text) => (await buildAndRead(game, { fill: fileOf(text) })).pages[0].text;
const failure = (fill) => build({ game, paper: 'a4', fill, out: scratch() }).catch((error) => error);

describe('a fill file', () => {
  test.each([
    ['', ''],
    ['crew:\n  - True name: Žofie\n  -\n  - true_name: Иван', 'Žofie Иван'],
    ['crew: { 2: { trueName: "007" } }', '007'],
    ['crew: [{ trueName: [Ann, Bo] }]', 'Ann, Bo'],
    ['crew: [{ trueName: Zoe\u0308 }]', 'Zo\u00eb'],
    ['might: 0', '0 0'],
    ['might: +3', '3 6'],
    ['might: "03"', '3 6'],
    ['might: 3.0', '3 6'],
    ['might: −2', '-2 -4'],
    ['might: ""\ncrew:', ''],
    ['players: "2"\ntrade: Cook', 'Cook'],
  ])('%j prints %j', async (text, expected) => {
    expect(await printed(text)).toBe(expected);
  });

  test.each([
    ['trade: cook\nmihgt: 1', 2, 'no field "mihgt"', 'did you mean "might"?'],
    ['might: 10', 1, 'cannot be "10"', 'from -3 up to 9'],
    ['might: 2.5', 1, 'cannot be "2.5"', 'whole number'],
    ['might: [1]', 1, 'cannot be a list', 'whole number'],
    ['might: 1\nMight: 2', 2, '"Might" repeats "might"', 'remove one'],
    ['might: 1\ntwice: 2', 2, 'is computed', 'remove it'],
    ['trade: pilto', 1, 'cannot be "pilto"', 'did you mean "pilot"?'],
    ['sworn: perhaps', 1, 'cannot be "perhaps"', 'true or false'],
    ['players: 9', 1, 'not for this many players', '2, 3'],
    ['crew:\n  trueName: Ann', 1, '"crew" cannot be a map', 'write a list'],
    ['crew:\n  - Ann', 2, 'item 1 of "crew" cannot be "Ann"', 'trueName'],
    ['crew:\n  - trueName: { the: Bold }', 2, 'cannot be a map', 'double quotes'],
    ['players: 2\ncrew:\n- {}\n- {}\n- trueName: Cy', 5, 'no place for item 3', 'room for 2'],
    [`crew:\n  - trueName: ${'Much too long. '.repeat(20)}`, 2, 'too', ''],
  ])('%j is one error, at line %i', async (text, line, message, hint) => {
    expect((await failure(fileOf(text))).diagnostics).toMatchObject([
      {
        file: expect.stringMatching(/fill\.yaml$/),
        line,
        message: expect.stringContaining(message),
        hint: expect.stringContaining(hint),
      },
    ]);
  });

  test('is found among the examples by its name, but not by a wrong path', async () => {
    expect((await buildAndRead(game, { fill: 'crew' })).pages[0].text).toBe('Example');
    expect(await failure(join(scratch(), 'crew.yaml'))).toMatchObject({ name: 'UsageError' });
  });
});

test.each([
  ['{{> pips name="luck" label="Luck" count=4 size="10mm" gap="2mm"}}', 16.5],
  ['{{> track name="luck" label="Luck" to=4 size="10mm" gap="2mm"}}', 20.5],
])('%s is marked up to its number', async (partial, y) => {
  const { path } = await buildAndRead(smallGame(`<pages>${partial}</pages>`), { fill: fileOf('luck: 3') });
  const { darkness } = await renderPage(await openPdf(path), 1, 50);
  const marked = [0, 1, 2, 3].map((box) => darkness({ x: 17.5 + 12 * box, y: y + 1, width: 5, height: 5 }) > 0.1);
  expect(marked).toEqual([true, true, true, false]);
});
