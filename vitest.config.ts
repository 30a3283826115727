import { defineConfig } from 'vitest/config';

// The package's tests rebuild `dist/`, so they cannot run beside the others.
export default defineConfig({
  test: {
    // Many tests wait on a browser or a command, so no core need be kept free.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'product',
          include: ['test/*.test.ts', 'test/{formats,effects,command,editor,browser}/**/*.test.ts'],
          setupFiles: ['test/support/seed.ts'],
          expect: { poll: { timeout: 30_000 } },
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'quick',
          include: [
            'test/{classic,kernels,particle-kernels,scene-files}.test.ts',
            'test/{formats,effects,editor}/*.test.ts',
          ],
          setupFiles: ['test/support/seed.ts'],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'package',
          fileParallelism: false,
          include: ['test/package/*.test.ts'],
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
