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
  process.on('exit', () => fs.writeSync(3, String(process.platform === 'linux' ? onLinux() : process.resourceUsage().maxRSS)));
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

/** Medians for each command. `prepare` runs untimed before each round; an untimed first round takes the peak memory. */
export function measure(
  commands: readonly (readonly string[])[],
  rounds: number,
  prepare: (round: number) => void = () => {},
): Measured[] {
  prepare(0);
  const peaks = commands.map((args) => Number(runNode(['--import', REPORT_PEAK, ...args]).extra) / 1024);
  const times = commands.map((): number[] => []);
  for (let round = 1; round <= rounds; round++) {
    prepare(round);
    commands.forEach((args, index) => times[index]!.push(runNode(args).seconds));
  }
  return commands.map((_, index) => ({ seconds: median(times[index]!), mebibytes: peaks[index]! }));
}
