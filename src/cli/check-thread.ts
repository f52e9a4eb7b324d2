// One of the threads that share a check.
import { parentPort, workerData } from 'node:worker_threads';
import { checkLanguages, planCheck } from '../commands/check-languages.ts';
import { Report } from '../core/diagnostics/report.ts';
import { Memo } from '../core/memo.ts';
import { nodeHost } from '../host/node.ts';
import { checkOptions } from '../options/check-options.ts';
import type { CheckOptions } from '../options/commands.ts';

const { options, taken } = workerData as { options: CheckOptions; taken: Int32Array };
const { host } = new Memo(nodeHost);
// The main thread reports what is wrong with the plan.
parentPort!.postMessage(
  await checkLanguages(host, planCheck(host, checkOptions('check', options), new Report()), taken),
);
