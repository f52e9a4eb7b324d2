import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { COMMAND_OPTIONS } from '../../src/options/commands.ts';
import { PRINT_OPTIONS } from '../../src/options/print-options.ts';
import { numbered, write } from '../print/pieces.ts';
import { ROOT } from '../support/game.ts';

const failureOf = (call) =>
  Promise.try(call).then(
    () => undefined,
    (error) => error,
  );

test('a number is a bleed in millimetres', async () => {
  const sizeWith = async (bleed) => (await write(numbered(2, { front: 'background="#884422"' }), { bleed })).files[0];
  const [number, text] = [await sizeWith(3), await sizeWith('3mm')];
  expect(readFileSync(number.path)).toEqual(readFileSync(text.path));
});

test.each([
  ['build', { papr: 'a4' }, 'build has no option "papr"', 'did you mean "paper"?'],
  ['build', { players: '4' }, '--players cannot be "4"', 'give a whole number'],
  ['build', { only: 'cards' }, '--only cannot be "cards"', 'give a list of texts'],
  ['build', { copies: { cards: 'two' } }, '--copies cannot be {"cards":"two"}', 'such as reference=3'],
  ['build', 'lights', 'build takes an object of options', 'write { game: … }'],
  ['deck', {}, 'deck needs "file"', 'XLSX'],
  ['map', { grid: 'hexx' }, '--grid cannot be "hexx"', 'did you mean "hex"?'],
  ['render', { command: 'deal' }, 'there is no command "deal" that prints', 'build, deck'],
  ['render', { command: 'build', size: 'poker' }, 'build has no option "size"', 'use one of'],
  ['check', { paper: 4 }, '--paper cannot be 4', 'give text'],
  ['rules', { odds: 'yes' }, '--odds cannot be "yes"', 'true or false'],
  ['deal', { sead: 1 }, 'deal has no option "sead"', '"seed"'],
  ['translate', {}, 'translate needs --lang', 'pt-BR'],
  ['newGame', { dir: 'x' }, 'new has no option "dir"', 'folder'],
  ['dev', { port: 'any' }, '--port cannot be "any"', 'whole number'],
])('%s(%j) is wrong usage', async (name, options, message, hint) => {
  expect(await failureOf(() => library[name](options))).toMatchObject({
    name: 'UsageError',
    message,
    hint: expect.stringContaining(hint),
  });
});

test.each(Object.entries(COMMAND_OPTIONS))('the docs list the options of %s, and no other', (command, options) => {
  const row = readFileSync(`${ROOT}/docs/commands.md`, 'utf8')
    .split('\n')
    .find((line) => line.startsWith(`| \`${command}`));
  const own = Object.entries(options).filter(
    ([name, schema]) => schema !== PRINT_OPTIONS[name] && schema.usage?.startsWith('--'),
  );
  const listed = row.match(/--[a-z-]+/g).filter((option) => option !== '--json');
  expect(new Set(listed)).toEqual(new Set(own.map(([, { usage }]) => usage.split(' ')[0])));
});
