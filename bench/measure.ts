// Whole processes, timed in turn, so that a busy machine slows both sides alike.
import { spawnSync } from 'node:child_process';

export interface Measured {
  seconds: number;
  mebibytes: number;
}

/** On Linux, maxRSS starts from the size of the parent process, and VmHWM does not. */
const REPORT_PEAK = `data:text/javascript,${encodeURIComponent(`
  const fs = process.getBuiltinModule('node:fs');
  const onLinux = () => /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1];
  if (process.getBuiltinModule('node:worker_threads').isMainThread) process.on('exit', () => fs.writeSync(3, String(process.platform === 'linux' ? onLinux() : process.resourceUsage().maxRSS)));
`)}`;

function runNode(args: readonly string[]): { seconds: number; extra: string } {
  const started = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${stderr.slice(0, 2000)}`);
  return { seconds: (performance.now() - started) / 1000, extra: output[3] ?? '' };
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Medians for each command. `prepare` runs untimed before each round; a first round takes the peak memory, and its time counts only if no other follows. */
export function measure(
  commands: readonly (readonly string[])[],
  rounds: number,
  prepare: (round: number) => void = () => {},
): Measured[] {
  prepare(0);
  const first = commands.map((args) => runNode(['--import', REPORT_PEAK, ...args]));
  const times = commands.map((): number[] => []);
  for (let round = 1; round <= rounds; round++) {
    prepare(round);
    commands.forEach((args, index) => times[index]!.push(runNode(args).seconds));
  }
  return first.map(({ seconds, extra }, index) => ({
    seconds: rounds > 0 ? median(times[index]!) : seconds,
    mebibytes: Number(extra) / 1024,
  }));
}

export function printRow(work: string, ours: Measured, theirs: Measured): void {
  const cell = ({ seconds, mebibytes }: Measured): string =>
    `${seconds.toFixed(3)} s${mebibytes ? `, ${Math.round(mebibytes)} MiB` : ''}`;
  const ratio = (key: keyof Measured): string => (theirs[key] ? (ours[key] / theirs[key]).toFixed(2) : '');
  console.log(`| ${[work, cell(ours), cell(theirs), ratio('seconds'), ratio('mebibytes')].join(' | ')} |`);
}
