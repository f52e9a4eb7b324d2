import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { showProgress } from '../../src/cli/progress.ts';
import { PRINT_OPTIONS } from '../../src/options/print-options.ts';
import { kitpress, ROOT, smallGame } from '../support/game.ts';
import { numbered, write } from './pieces.ts';

test.each([
  [{ format: 'png', fillable: true }, '--fillable does not go with --format png'],
  [{ format: 'press', offset: '1,1' }, '--offset does not go with --format press'],
  [{ format: 'svg', sides: 'fold' }, '--sides fold does not go with --format svg'],
  [{ format: 'tts', bleed: '3mm' }, '--bleed does not go with --format tts'],
  [{ format: 'cut', ink: 'low' }, '--ink does not go with --format cut'],
  [{ format: 'png', tile: '2x2' }, '--tile does not go with --format png'],
  [{ format: 'png', split: true }, '--split does not go with --format png'],
  [{ dpi: 300, format: 'cut' }, '--dpi does not go with --format cut'],
  [{ dpi: 'full', format: 'png' }, '--dpi full does not go with --format png'],
  [{ sides: 'single', offset: '1,1' }, '--sides single prints none'],
  [{ tile: '2x2', fillable: true }, '--fillable needs whole pages'],
  [{ tile: '2x2', paper: 'a7' }, 'A7 is too small for --tile'],
  [{ tile: '99x2' }, '--tile cannot be "99x2"'],
  [{ format: 'jpg' }, '--format cannot be "jpg"'],
  [{ ink: 'grey' }, '--ink cannot be "grey"'],
  [{ format: 'png', dpi: 0 }, '--dpi cannot be 0'],
  [{ format: 'png', dpi: 2400 }, 'past the limit on picture pixels'],
  [{ offset: '1,5,2' }, '--offset cannot be "1,5,2"'],
  [{ format: 'cut' }, 'there is nothing to cut'],
])('%o is wrong usage', async (options, message) => {
  const error = await write('<pages><text>A</text></pages>', options).catch((thrown) => thrown);
  expect([error.name, error.message]).toEqual(['UsageError', expect.stringContaining(message)]);
});

test.each(['pdf', 'svg'])('%s reports its progress to the end', async (format) => {
  const onProgress = vi.fn();
  await write(numbered(1), { format, onProgress });
  expect(onProgress.mock.calls).toEqual([
    [1, 2],
    [2, 2],
  ]);
});

test('a terminal shows progress on one line, and clears it', () => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
  const terminal = { isTTY: true, write: vi.fn() };
  const show = showProgress(terminal);
  for (const done of [1, 2]) {
    vi.advanceTimersByTime(200);
    show(done, 2);
  }
  vi.useRealTimers();
  vi.unstubAllEnvs();
  expect(terminal.write.mock.calls.slice(1).flat()).toEqual([expect.stringMatching(/^\r.*1\/2$/), '\r\u001b[K']);
});

test('a pipe gets the summary alone', () => {
  const { status, stdout, stderr } = kitpress(['build', smallGame(numbered(3)), '--format', 'png', '--dpi', '40']);
  expect([status, stderr, stdout]).toEqual([0, '', expect.stringMatching(/-png: 6 files, \d+ KB\n$/)]);
});

test('the docs list every print option, and no other', () => {
  const page = readFileSync(join(ROOT, 'docs', 'printing.md'), 'utf8');
  const listed = [...page.matchAll(/^\| `(--[a-z]+)/gm)].map(([, option]) => option);
  expect(listed).toEqual(Object.values(PRINT_OPTIONS).flatMap(({ usage }) => usage?.split(' ')[0] ?? []));
});
