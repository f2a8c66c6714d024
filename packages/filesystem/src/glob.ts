import { posix } from "node:path";
import { FileSystemError } from "./errors.js";
import type { FileStatus, FileSystem } from "./file-system.js";
import { compareNames } from "./paths.js";
import { type Skip, walk } from "./walk.js";

export function isGlob(path: string): boolean {
  return /[*?[{]/.test(path);
}

/**
 * Whatever `pattern` names, in path order: `*`, `?`, `[a-c]`, `[^a]`, `{a,b/c}` and `**`. What exists as
 * written is not a pattern, so `report[1].txt` needs no escaping. No wildcard matches what `skip` names.
 */
export async function glob(fs: FileSystem, pattern: string, skip: Skip = () => false): Promise<FileStatus[]> {
  if (!isGlob(pattern)) return [await fs.stat(pattern)].filter((status) => status !== undefined);

  const [{ default: picomatch }, { expand }] = await Promise.all([
    import("picomatch"),
    import("brace-expansion"),
  ]);
  const found = new Map<string, FileStatus>();

  async function descend(from: FileStatus, segments: readonly string[]): Promise<void> {
    const [segment, ...rest] = segments;
    if (segment === undefined) return void found.set(from.path, from);
    if (!from.isDirectory) return;
    const exact = await fs.stat(posix.join(from.path, segment));
    if (exact) return descend(exact, rest);
    if (segment === "**") {
      for await (const below of walk(fs, from, skip))
        if (rest.length > 0 || !below.isDirectory) await descend(below, rest);
    } else if (isGlob(segment)) {
      // Parentheses, bars and a leading `!` are ordinary in file names, but special to picomatch.
      const matches = picomatch(segment.replace(/[()|]/g, "\\$&"), {
        dot: true,
        nonegate: true,
        posix: true,
      });
      const [namePrefix = ""] = segment.split(/[*?[{\\+@!"]/);
      for await (const child of fs.list(from.path, { namePrefix })) {
        const name = posix.basename(child.path);
        if (matches(name) && !skip(name)) await descend(child, rest);
      }
    }
  }

  const start = await existingPrefix(fs, pattern);
  const rest = posix.relative(start.path, pattern);
  for (const alternative of rest ? expand(rest) : [""])
    await descend(start, alternative.split("/").filter(Boolean));
  return [...found.values()].sort((a, b) => compareNames(a.path, b.path));
}

/** The longest start of `path` that exists as written. */
export async function existingPrefix(fs: FileSystem, path: string): Promise<FileStatus> {
  const status = await fs.stat(path).catch((error: unknown) => {
    // A list of alternatives may be longer than any name.
    if (!(error instanceof FileSystemError && error.code === "INVALID_PATH")) throw error;
  });
  return status ?? existingPrefix(fs, posix.dirname(path));
}
