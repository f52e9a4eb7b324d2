import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { render as renderOn } from '../../src/commands/print.ts';
import { build, render } from '../../src/index.ts';
import { numbered } from '../print/pieces.ts';
import { scratch, smallGame } from '../support/game.ts';
import { memoryHost } from '../support/memory-host.ts';
import { packageFiles } from '../support/package-files.ts';
import { readPdf } from '../support/pdf.ts';

const files = packageFiles().set('/home/cards.csv', new TextEncoder().encode('title,body\nFrom memory,Gain :crown:\n'));

test('the kit from files in memory has the same words in the same places as from the disk', async () => {
  const request = { command: 'build', players: 3, paper: 'a4', only: ['cover', 'cards'] };
  const [[inMemory], [onDisk]] = [(await renderOn(memoryHost(files), request)).files, (await render(request)).files];
  expect(inMemory.name).toBe('heart-of-the-rose-3p-a4-en-cover-cards.pdf');
  expect(await readPdf(inMemory.bytes)).toEqual(await readPdf(onDisk.bytes));
});

test("a deck is read from the host's working folder", async () => {
  const { files: made, cards } = await renderOn(memoryHost(files), { command: 'deck', file: 'cards.csv' });
  expect([cards, (await readPdf(made[0].bytes))[0].text]).toEqual([1, expect.stringContaining('From memory')]);
});

test.each(['pdf', 'svg'])('render() returns the %s bytes that build() writes, and writes nothing', async (format) => {
  const options = { game: smallGame(numbered(2)), paper: 'a4', format, out: scratch() };
  const rendered = await render({ command: 'build', ...options });
  expect(readdirSync(options.out)).toEqual([]);
  const written = await build(options);
  expect(rendered.files.map(({ name, bytes }) => [`${options.out}/${name}`, Buffer.from(bytes)])).toEqual(
    written.files.map(({ path }) => [path.replaceAll('\\', '/'), readFileSync(path)]),
  );
});
