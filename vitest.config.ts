import { defineConfig } from 'vitest/config';

/** These build the bundled games at many player counts, papers and languages, which takes as long as all the rest. */
const GAMES = [
  'test/{kit,lights,formats}/*.test.ts',
  'test/translation/shipped.test.ts',
  'test/fill/{quick-start,fillable}.test.ts',
  'test/designer/gallery.test.ts',
  'test/map/command.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'engine', include: ['test/**/*.test.ts'], exclude: GAMES } },
      { extends: true, test: { name: 'games', include: GAMES } },
    ],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The engine is loaded once for each core, by Node itself, and is warm after the first file.
    maxWorkers: '100%',
    isolate: false,
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
