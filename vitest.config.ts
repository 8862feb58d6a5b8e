import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const LONGEST = /test\/(?:bench\/agentdojo|cli\/package|detect\/results|release\/|e2e\/)/;

/** Without timings from an earlier run, Vitest goes by file size, and these would run alone at the end. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (LONGEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['**/fixtures/**'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
  },
});
