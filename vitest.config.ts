import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The engine is loaded once for each core, by Node itself, and is warm after the first file.
    maxWorkers: '100%',
    isolate: false,
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
