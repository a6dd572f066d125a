import { defineConfig } from 'vitest/config';

// Only a guard against hangs: no test measures time.
export default defineConfig({ test: { testTimeout: 180_000 } });
