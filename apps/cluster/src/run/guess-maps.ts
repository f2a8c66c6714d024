import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Several times the smallest split: a process that gets no task slows a small job. */
const BYTES_PER_MAP = 8 << 20;
const NAMES_MAX = 64;

/**
 * How many maps the inputs will keep busy, from a glance at local files and folders. The splits are
 * known only once the job has loaded, and by then the maps' processes could have started.
 */
export function guessMaps(inputs: readonly string[]): number {
  return Math.floor(totalBytes(inputs, true) / BYTES_PER_MAP);
}

function totalBytes(paths: readonly string[], entersFolders: boolean): number {
  return paths.slice(0, NAMES_MAX).reduce((sum, path) => sum + bytesOf(path, entersFolders), 0);
}

function bytesOf(path: string, entersFolders: boolean): number {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return stats.size;
    return entersFolders
      ? totalBytes(
          readdirSync(path).map((name) => join(path, name)),
          false,
        )
      : 0;
  } catch {
    // A glob, a remote location, or a fault that the submission will explain.
    return 0;
  }
}
