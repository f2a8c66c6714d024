import { defineConfig } from "vitest/config";

// Needs root, to make network namespaces, so `npm test` leaves it to `npm run test:namespaces`.
export default defineConfig({
  test: { include: ["test/namespaces/*.check.ts"], testTimeout: 900_000, hookTimeout: 120_000 },
});
