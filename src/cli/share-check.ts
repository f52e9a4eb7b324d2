import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { LanguageChecked } from '../commands/check-languages.ts';
import type { Sharing } from '../commands/check.ts';
import type { CheckOptions } from '../options/commands.ts';

const MOST_THREADS = 4;

/** A game's languages are checked on several cores. A thread pays for its start once it gets two of them. */
export function onThreads(options: CheckOptions): Sharing {
  return (languages) => {
    const taken = new Int32Array(new SharedArrayBuffer(4));
    const length = Math.min(availableParallelism(), MOST_THREADS, Math.floor(languages / 2)) - 1;
    const script = new URL(`check-thread${extname(import.meta.filename)}`, import.meta.url);
    const answers = Array.from({ length }, () =>
      once(new Worker(script, { workerData: { options, taken } }), 'message'),
    );
    return { taken, done: Promise.all(answers).then((all) => all.flat(2) as LanguageChecked[]) };
  };
}
