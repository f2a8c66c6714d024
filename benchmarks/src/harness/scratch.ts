import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

/** Lends `use` an empty folder, and removes it afterwards, on Ctrl-C too: inputs run to gigabytes. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "tusker-bench-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  // Last, because other handlers may need the folder: a cluster in it is taken down through its files.
  const forget = onExit(remove, { alwaysLast: true });
  try {
    return await use(folder);
  } finally {
    forget();
    remove();
  }
}
