import { defineConfig } from "vitest/config";

// These need the npm registry and take minutes, so `npm test` leaves them to `npm run test:install`.
export default defineConfig({
  test: { include: ["test/install/*.check.ts"], testTimeout: 900_000, hookTimeout: 900_000 },
});
