import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** These take long for their size. Started last, one would leave the other workers with nothing to do. */
const LONG_FILES = /\/tests\/(every-page|crash-drill|forms|journeys)\.test\.ts$/;

class LongFilesFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONG_FILES.test(moduleId));
    return (await super.sort(files)).toSorted((one, other) => isLong(other) - isLong(one));
  }
}

export default defineConfig({
  resolve: { alias: { "~": join(import.meta.dirname, "src") } },
  test: {
    include: ["src/**/*.test.{ts,tsx}", "{scripts,tests}/**/*.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // One more than the cores, as a test spends some of its time waiting.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    // A worker imports the source once, not once a file. No test mocks a module.
    isolate: false,
    sequence: { sequencer: LongFilesFirst },
  },
});
