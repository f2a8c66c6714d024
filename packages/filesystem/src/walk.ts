import { posix } from "node:path";
import type { FileStatus, FileSystem } from "./file-system.js";

/** Says which names to pass over, with all that is below them. */
export type Skip = (name: string) => boolean;

/** `top` and all below it, each folder before its children. Follows links, but none back up the tree. */
export async function* walk(
  fs: FileSystem,
  top: FileStatus,
  skip: Skip,
  ancestors: readonly string[] = [],
): AsyncIterable<FileStatus> {
  if (!top.isDirectory) return yield top;
  const canonical = await fs.canonical(top.path);
  if (ancestors.includes(canonical)) return;
  yield top;
  for await (const child of fs.list(top.path)) {
    if (!skip(posix.basename(child.path))) yield* walk(fs, child, skip, [...ancestors, canonical]);
  }
}
