// The host of a program that uses kitpress as a library, whose V8 flags are its own.
import type { Host } from '../core/host.ts';
import { nodeHost } from './node.ts';

const BUDGET = { flag: '--wasm-tiering-budget', usual: 13_000_000, endless: 2_000_000_000 };

/** V8 would spend 0.2 s on optimising the subsetter, and a process waits for that before it ends. A module keeps the budget that it starts with. */
function compile(wasm: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  const own = process.execArgv.find((flag) => flag.startsWith(BUDGET.flag));
  setFlagsFromString(`${BUDGET.flag}=${BUDGET.endless}`);
  try {
    return new WebAssembly.Module(wasm);
  } finally {
    setFlagsFromString(own ?? `${BUDGET.flag}=${BUDGET.usual}`);
  }
}

export const libraryHost: Host = { ...nodeHost, assets: { ...nodeHost.assets, compile } };
