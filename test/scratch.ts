import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished } from "vitest";

/** An empty folder outside the checkout, which is removed when the test ends. */
export function scratchFolder(): string {
  return folderUntil(onTestFinished);
}

/** The same, for all the tests of a file. */
export function sharedScratchFolder(): string {
  return folderUntil(afterAll);
}

function folderUntil(atEnd: (cleanUp: () => void) => void): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "tusker-test-")));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
