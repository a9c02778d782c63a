import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "~": join(import.meta.dirname, "src") } },
  test: {
    include: ["src/**/*.test.{ts,tsx}", "{scripts,tests}/**/*.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // A worker imports the source once, not once a file. No test mocks a module.
    isolate: false,
  },
});
