import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The files that take longest start first, so that no core waits for one of them at the end. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      [/test\/browser\//, /(godot[\w-]*|docs)\.test\.ts$/].findLastIndex((slow) => slow.test(moduleId));
    return (await super.sort(files)).sort((one, other) => rank(other) - rank(one));
  }
}

/** A worker imports the engine once for all its files, so a test must leave no mock or global behind. */
const SHARED = {
  isolate: false,
  restoreMocks: true,
  setupFiles: ['test/support/setup.ts'],
  testTimeout: 120_000,
};

// The package's tests rebuild `dist/`, so they cannot run beside the others.
export default defineConfig({
  test: {
    // Many tests wait on a browser or a command, and one more worker fills those waits.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        test: {
          ...SHARED,
          name: 'product',
          include: ['test/*.test.ts', 'test/{formats,effects,command,editor,browser}/**/*.test.ts'],
          expect: { poll: { timeout: 30_000 } },
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          ...SHARED,
          name: 'quick',
          include: [
            'test/{classic,kernels,particle-kernels,scene-files}.test.ts',
            'test/{formats,effects,editor}/*.test.ts',
          ],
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
