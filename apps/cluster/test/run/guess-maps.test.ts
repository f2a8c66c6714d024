import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { guessMaps } from "../../src/run/guess-maps.js";

test("the guess follows the size of local files and folders, and passes over all else", () => {
  const folder = mkdtempSync(join(tmpdir(), "tusker-guess-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, megabytes] of Object.entries({ small: 1, large: 32 })) {
    writeFileSync(join(folder, name), "");
    truncateSync(join(folder, name), megabytes << 20);
  }
  expect(guessMaps([join(folder, "small")])).toBe(0);
  expect(guessMaps([folder])).toBe(4);
  expect(guessMaps(["-", "hdfs:///in", join(folder, "missing")])).toBe(0);
});
