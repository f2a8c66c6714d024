import { defineConfig } from "vitest/config";
import base from "../vitest.config.js";

// These run real Hadoop and Spark, so `npm test`, which needs no Java, leaves them to `npm run test:hadoop`.
export default defineConfig({
  test: {
    ...base.test,
    include: ["{packages,apps}/*/test/**/*.hadoop.ts"],
    testTimeout: 600_000,
    maxWorkers: 2,
  },
});
