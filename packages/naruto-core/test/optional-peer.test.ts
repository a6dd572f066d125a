import { expect, it, vi } from 'vitest';

vi.mock('fast-check', () => {
  throw new Error('not installed');
});

it('needs fast-check for the subpath /testing alone', async () => {
  await expect(import('../src')).resolves.toBeDefined();
  await expect(import('../src/testing')).rejects.toThrow();
});
