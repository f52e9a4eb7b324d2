// V8's defaults suit programs that run for hours. A library must leave its host's alone, so only the CLI changes them.

const FLAGS = [
  // Optimising HarfBuzz's WebAssembly takes longer than a whole build, and the process waits for it before it ends.
  '--wasm-tiering-budget=2000000000',
  // Node's compile cache keeps only what was compiled at load, which would otherwise be next to nothing.
  '--no-lazy',
  // The second optimiser takes the other core from the first, which gives most of the gain.
  '--no-turbofan',
];
/** Node's own modules lose their ready-compiled code once a flag has changed, so these are loaded first. */
const BUILT_IN = ['node:fs/promises', 'node:stream', 'node:zlib'];

export function tuneV8(): void {
  // Glyphs reach the canvas as outlines, and listing the computer's fonts takes it 60 ms or more.
  process.env['DISABLE_SYSTEM_FONTS_LOAD'] = '1';
  for (const name of BUILT_IN) process.getBuiltinModule(name);
  process.getBuiltinModule('node:v8').setFlagsFromString(FLAGS.join(' '));
}
