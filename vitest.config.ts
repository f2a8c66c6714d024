import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "benchmarks/test/**/*.test.ts", "test/*.test.ts"],
    // Many tests mostly wait for processes, so more files than cores run at once.
    maxWorkers: Math.min(8, availableParallelism() + 2),
    // Limits that only a hang reaches: no test asserts on speed.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    // Built packages load as Node loads them, which keeps `instanceof` and entry paths true.
    server: { deps: { external: [/\/dist\//] } },
  },
});
