import { defineConfig } from 'vitest/config';

/** The tests of every library: its own, and the shared ones of its README and built package. */
export default defineConfig({
  test: {
    include: ['test/**/*.test.ts', '../../tools/library/package.test.mjs'],
    // Only a guard against hangs: no test measures time.
    testTimeout: 180_000,
  },
});
