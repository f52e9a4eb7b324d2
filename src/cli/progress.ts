import type { ProgressListener } from '../options/print-options.ts';

type Terminal = Pick<NodeJS.WriteStream, 'isTTY' | 'write'>;

const ERASE_LINE = '\r\u001b[K';
const BAR_WIDTH = 24;
const REDRAW_MS = 100;

let showing: Terminal | undefined;

export function clearProgress(): void {
  showing?.write(ERASE_LINE);
  showing = undefined;
}

/** One line that is redrawn on a terminal; nothing in a pipe or a log. */
export function showProgress(terminal: Terminal = process.stderr): ProgressListener | undefined {
  if (!terminal.isTTY || process.env['TERM'] === 'dumb') return undefined;
  let drawnAt = 0;
  function draw(line: string): void {
    (showing = terminal).write(ERASE_LINE + line);
    drawnAt = Date.now();
  }
  draw('Laying out...');
  return (done, total) => {
    if (done === total) clearProgress();
    else if (Date.now() - drawnAt >= REDRAW_MS)
      draw(`Writing [${'#'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH)}] ${done}/${total}`);
  };
}
