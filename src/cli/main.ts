#!/usr/bin/env node
const { enableCompileCache } = process.getBuiltinModule('node:module');

// Before the program is imported, so that its compiled code is kept for the next run.
enableCompileCache();
const { run } = await import('./program.ts');
process.exitCode = await run(process.argv);
