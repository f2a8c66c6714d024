import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";

/** Makes the creation, renaming or removal of a folder's files survive a power cut. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Creates a folder and any missing parents, for the owner alone. */
export async function makeFolderDurably(folder: string): Promise<void> {
  const path = resolve(folder);
  const topmost = await mkdir(path, { recursive: true, mode: 0o700 });
  if (topmost === undefined) return;
  for (let made = path; made !== dirname(topmost); made = dirname(made)) await syncFolder(dirname(made));
}

/** After a power cut, `path` holds either what it held before or all of `content`. */
export async function replaceFileDurably(
  path: string,
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
  mode = 0o666,
): Promise<void> {
  const staged = `${path}.new`;
  try {
    await writeFile(staged, content, { flush: true, mode });
  } catch (error) {
    // Half a file would keep a full disk full.
    await rm(staged, { force: true }).catch(() => {});
    throw error;
  }
  await rename(staged, path);
  await syncFolder(dirname(path));
}
