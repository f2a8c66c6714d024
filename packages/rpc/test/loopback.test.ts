import { expect, test } from "vitest";
import { requireLoopback } from "../src/index.js";

test.each(["127.0.0.1", "127.8.0.2", "localhost", "::1", "[::1]"])("%s is loopback", (host) => {
  expect(() => requireLoopback(host)).not.toThrow();
});

test.each(["0.0.0.0", "::", "", "127.0.0.1.invalid", "127.0.0.999"])("%j needs TLS", (host) => {
  expect(() => requireLoopback(host)).toThrow(/needs TLS/);
});
