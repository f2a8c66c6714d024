import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "benchmarks/test/**/*.test.ts", "test/*.test.ts"],
    // Limits that only a hang reaches: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages load as Node loads them, which keeps `instanceof` and entry paths true.
    server: { deps: { external: [/\/dist\//] } },
  },
});
