import { chmodSync, lstatSync, readdirSync, type Stats } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";

/** The thread pool costs ten times these calls, so they block, but never for long enough to miss a heartbeat. */
const CALLS_PER_TURN = 1000;
/** What even an empty file takes on a disk. */
const ENTRY_BYTES_MIN = 4096;

/** A tree that has been made read-only. Modes do not bind root, so the seal can also tell that it was broken. */
export interface Seal {
  readonly bytes: number;
  isIntact(): Promise<boolean>;
}

export async function seal(top: string): Promise<Seal> {
  const stamps = new Map<string, string>();
  let bytes = 0;
  for await (const [path, stats] of tree(top)) {
    bytes += Math.max(ENTRY_BYTES_MIN, stats.size);
    if (!stats.isSymbolicLink()) chmodSync(path, stats.mode & 0o555);
    if (!stats.isDirectory()) stamps.set(path, stampOf(stats));
  }
  return {
    bytes,
    async isIntact() {
      let calls = 0;
      for (const [path, stamp] of stamps) {
        const stats = lstatSync(path, { throwIfNoEntry: false });
        if (!stats || stampOf(stats) !== stamp) return false;
        if (++calls % CALLS_PER_TURN === 0) await setImmediate();
      }
      return true;
    },
  };
}

/** Deletes a tree that may be sealed, or absent. */
export async function removeSealed(top: string): Promise<void> {
  for await (const [path, stats] of tree(top)) if (stats.isDirectory()) chmodSync(path, 0o700);
  await rm(top, { recursive: true, force: true });
}

function stampOf({ ino, size, mtimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs}`;
}

/** Follows no link. */
async function* tree(top: string): AsyncIterable<[path: string, stats: Stats]> {
  const waiting = [top];
  for (let calls = 1, path = waiting.pop(); path; calls++, path = waiting.pop()) {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats) yield [path, stats];
    if (stats?.isDirectory()) for (const name of readdirSync(path)) waiting.push(join(path, name));
    if (calls % CALLS_PER_TURN === 0) await setImmediate();
  }
}
