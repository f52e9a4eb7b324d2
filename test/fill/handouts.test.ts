import { join } from 'node:path';
import { PDFDocument, PDFTextField } from 'pdf-lib';
import { expect, test } from 'vitest';
import { render } from '../../src/index.ts';
import { MANIFEST, scratch, smallGame } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

const HANDOUTS = `handouts:
  each player: { holds: ["main/spy{n}"], secrets: ["spies.{n}.goal", "spies.{n}.twice"] }
constraints:
  - { given: { goal: "spies.{n}.goal" }, field: "spies.{n}.twice", formula: "goal == 'gold' ? 222 : 0", message: wrong }
`;
// Its first page tries to give the secrets away.
const TEMPLATE = `<pages><text>Table {{filled "spies" 1 "goal"}} {{#each (filled "spies")}}{{#each this}}{{this}} {{/each}}{{/each}}</text></pages>
{{#each (range players) as |n|}}<pages id="spy{{n}}">
  <field name="spies.{{n}}.name"/><field name="spies.{{n}}.goal"/><field name="spies.{{n}}.twice"/>
  <text>{{filled "spies" 1 "goal"}}</text>
</pages>{{/each}}`;
const gameWith = (handouts) => smallGame(TEMPLATE, { 'content/game.yaml': MANIFEST + handouts });
const game = gameWith(HANDOUTS);
const fileOf = (text) => join(scratch({ 'night.yaml': text }), 'night.yaml');
const fill = fileOf('players: 2\nspies:\n  - { name: Ann, Goal: gold }\n  - { name: Bo, goal: fame }');
const built = (options) => render({ command: 'build', game, paper: 'a4', sides: 'single', fill, ...options });

async function filesOf(options, read = async (bytes) => (await readPdf(bytes)).map(({ text }) => text).join(' | ')) {
  const { files } = await built(options);
  return Object.fromEntries(
    await Promise.all(
      files.map(async ({ name, bytes }) => [name.split('-en-')[1].replace('-single', ''), await read(bytes)]),
    ),
  );
}

test('the file that everyone sees has no secret, and a warning says so without telling it', async () => {
  expect(await filesOf()).toEqual({ 'night.pdf': 'Table Ann Bo | Ann | Bo' });
  expect((await built()).diagnostics).toEqual(
    [1, 2].map((n) => ({
      severity: 'warning',
      message: expect.stringContaining(`spies.${n}.goal and spies.${n}.twice are secret`),
      hint: `add --handouts to print them in a file for player${n} alone`,
    })),
  );
});

test("each secret is in its owner's file alone", async () => {
  expect(await filesOf({ handouts: true })).toEqual({
    'night-for-table.pdf': 'Table Ann Bo',
    'night-for-player1.pdf': 'Ann gold 222 gold',
    'night-for-player2.pdf': 'Bo fame 0',
  });
});

test('so it is in forms, and in a reprint', async () => {
  const values = async (bytes) =>
    (await PDFDocument.load(bytes))
      .getForm()
      .getFields()
      .flatMap((field) => (field instanceof PDFTextField && field.getText()) || []);
  expect(await filesOf({ fillable: true }, values)).toEqual({ 'night-fillable.pdf': ['Ann', 'Bo'] });
  expect(await filesOf({ fillable: true, handouts: true, pages: '3' }, values)).toEqual({
    'night-pages-3-for-player2-fillable.pdf': ['Bo', 'fame', '0'],
  });
});

test('a fault in a secret is found even where it is not printed', async () => {
  const long = fileOf(`spies:\n  - goal: ${'Much too long. '.repeat(40)}`);
  await expect(built({ fill: long })).rejects.toMatchObject({ diagnostics: [{ severity: 'warning' }, { line: 2 }] });
});

test.each([
  ['a: { holds: [main/spy1], secrets: [spies.1.gaol] }', 'no field "spies.1.gaol"', 'spies.1.goal'],
  ['a: { holds: [main/spy1], secrets: [spies.2.goal] }', 'on the pages that a holds', ''],
  ['a: { holds: [main/spi1] }', 'no part "main/spi1"', 'main/spy1'],
  ['a: { holds: [main] }, b: { holds: [main/spy1] }', 'a holds "main/spy1" already', 'one holder'],
  ['table: { holds: [main] }', 'cannot be the name', 'remove it'],
])('handouts: { %s } is an error at its line', async (entries, message, hint) => {
  await expect(built({ game: gameWith(`handouts: { ${entries} }`), fill: undefined })).rejects.toMatchObject({
    diagnostics: [{ line: 6, message: expect.stringContaining(message), hint: expect.stringContaining(hint) }],
  });
});

test.each([{ game: gameWith('') }, { split: true }, { format: 'png' }])(
  '--handouts is wrong usage (%#)',
  async (options) => {
    await expect(built({ handouts: true, ...options })).rejects.toMatchObject({ name: 'UsageError' });
  },
);

test('Lights has a file for each Persona, the Director and the table', async () => {
  const files = await filesOf({ game: 'lights', fill: 'party', handouts: true });
  expect(Object.entries(files).map(([name, text]) => [name, text.match(/Philosopher|Knight/g)])).toEqual([
    ['party-for-table.pdf', null],
    ['party-for-player1.pdf', ['Philosopher']],
    ['party-for-player2.pdf', ['Knight']],
    ['party-for-director.pdf', null],
  ]);
});
