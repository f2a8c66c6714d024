import { posix } from "node:path";
import { FileSystemError } from "./errors.js";
import type { FileStatus, FileSystem } from "./file-system.js";
import { compareNames } from "./paths.js";

export function isGlob(path: string): boolean {
  return /[*?[{]/.test(path);
}

/**
 * Whatever `pattern` names, in path order: `*`, `?`, `[a-c]`, `[^a]`, `{a,b/c}` and `**`.
 * A path that exists as written is not a pattern, so `report[1].txt` needs no escaping.
 */
export async function glob(fs: FileSystem, pattern: string): Promise<FileStatus[]> {
  const literal = await fs.stat(pattern).catch((error: unknown) => {
    // A list of alternatives may be longer than any name.
    if (!(isGlob(pattern) && error instanceof FileSystemError && error.code === "INVALID_PATH")) throw error;
  });
  if (literal || !isGlob(pattern)) return literal ? [literal] : [];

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
    if (!isGlob(segment)) return;

    if (segment === "**" && rest.length > 0) await descend(from, rest);
    // Parentheses, bars and a leading `!` are ordinary in file names, but special to picomatch.
    const matches = picomatch(segment.replace(/[()|]/g, "\\$&"), { dot: true, nonegate: true, posix: true });
    for await (const child of fs.list(from.path)) {
      if (segment === "**" && child.isDirectory) {
        // A link back up the tree would never end.
        if (await isLinked(fs, from.path, child.path)) continue;
        await descend(child, segments);
      } else if (segment !== "**" || rest.length === 0) {
        if (matches(posix.basename(child.path))) await descend(child, rest);
      }
    }
  }

  const root = (await fs.stat("/"))!;
  for (const alternative of expand(pattern)) await descend(root, alternative.split("/").filter(Boolean));
  return [...found.values()].sort((a, b) => compareNames(a.path, b.path));
}

async function isLinked(fs: FileSystem, parent: string, child: string): Promise<boolean> {
  return (await fs.canonical(child)) !== posix.join(await fs.canonical(parent), posix.basename(child));
}
