import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test, vi } from 'vitest';
import { saveFiles } from '../../src/host/save.ts';
import { build } from '../../src/index.ts';
import { ROOT, scratch, smallGame, writeFiles } from '../support/game.ts';
import { numbered, write } from './pieces.ts';

const onPosix = test.skipIf(process.platform === 'win32');
const CLI = join(ROOT, 'dist', 'kitpress.js');
const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));

test.each(['svg', 'tts', 'cut'])('names from content keep %s files in their folder', async (format) => {
  const out = scratch();
  const card = `<card title="../../${'é'.repeat(300)}"/>`;
  const { files } = await write(`<pieces id="../../x">${card}${card}</pieces><pieces id="..\\..\\X">${card}</pieces>`, {
    format,
    out,
  });
  expect(new Set(files.map(({ path }) => path.toLowerCase())).size).toBe(files.length);
  for (const { path } of files)
    expect(relative(out, path).split(sep)).toEqual([expect.stringMatching(`-${format}$`), expect.any(String)]);
});

onPosix('a link in the output folder is not followed', async () => {
  const [out, elsewhere] = [scratch(), scratch({ kept: 'mine' })];
  symlinkSync(join(elsewhere, 'kept'), join(out, 'a'));
  symlinkSync(elsewhere, join(out, 'b'));
  await saveFiles(out, [{ name: 'a', content: 'new' }]);
  await expect(saveFiles(out, [{ name: 'b/kept', content: 'new' }])).rejects.toThrow('leads out of the output folder');
  expect(contents(elsewhere)).toEqual({ kept: 'mine' });
});

test('where one file cannot be written, none is replaced', async () => {
  const out = scratch({ a: 'old' });
  mkdirSync(join(out, 'b'));
  await expect(
    saveFiles(
      out,
      ['a', 'b'].map((name) => ({ name, content: 'new' })),
    ),
  ).rejects.toMatchObject({ path: join(out, 'b') });
  rmSync(join(out, 'b'), { recursive: true });
  expect(contents(out)).toEqual({ a: 'old' });
});

onPosix('a disk that fills up leaves the previous PDF whole, with a plain message', async () => {
  const [game, out] = [smallGame(numbered(30)), scratch()];
  await build({ game, out, paper: 'a4' });
  const before = contents(out);
  const command = [process.execPath, CLI, 'build', game, '--paper', 'a4', '--out', out];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 2; exec "$@"', 'sh', ...command], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: the disk has no room for .*\.pdf\n/)]);
  expect(contents(out)).toEqual(before);
});

onPosix('Ctrl-C leaves the previous pictures, and nothing else', async () => {
  const [game, out] = [smallGame(numbered(12)), scratch()];
  const folder = dirname((await build({ game, out, paper: 'a4', format: 'png', dpi: 301 })).files[0].path);
  const before = contents(folder);
  const child = spawn(process.execPath, [
    CLI,
    'build',
    game,
    '--paper',
    'a4',
    '--out',
    out,
    '--format',
    'png',
    '--dpi',
    '301',
  ]);
  await vi.waitUntil(() => readdirSync(folder).length > 24, { timeout: 30_000, interval: 10 });
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(contents(folder)).toEqual(before);
});

test('files left from a longer export are named, and kept', async () => {
  const options = { out: scratch(), format: 'svg', game: smallGame(numbered(2)) };
  await write('', options);
  writeFiles(options.game, { 'templates/main.hbs': numbered(1) });
  const { diagnostics, files } = await write('', options);
  expect(diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/main-002-card-2-back\.svg/) },
  ]);
  expect(readdirSync(dirname(files[0].path))).toHaveLength(5);
});
