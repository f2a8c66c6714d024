// Keys seen as a tree: a folder is whatever some key starts with, up to a slash.
import { compareNames, type FileStatus, FileSystemError } from "@tusker/filesystem";
import type { Bucket, Entry } from "./bucket.js";
import { hasCode } from "./errors.js";
import { foldersAbove, keyOf, pathOf, prefixOf } from "./keys.js";

const UNNAMEABLE = new Set(["/", ".", "./", "..", "../"]);

function describe({ key, size = 0, modified, etag }: Entry): FileStatus {
  const isDirectory = key === "" || key.endsWith("/");
  // In whole seconds, which is all that a HEAD request tells, so that a listing agrees with it.
  const modifiedMs = modified ? modified.getTime() - modified.getMilliseconds() : 0;
  return {
    path: pathOf(key),
    isDirectory,
    size,
    modifiedMs,
    accessedMs: modifiedMs,
    mode: isDirectory ? 0o777 : 0o666,
    owner: "-",
    group: "-",
    replication: isDirectory ? 0 : 1,
    blockSize: 0,
    ...(etag !== undefined && { version: etag }),
  };
}

/** An empty object with keys below it is some tools' folder marker. */
async function fileAt(bucket: Bucket, key: string): Promise<Entry | undefined> {
  const object = await bucket.head(key);
  return object?.size === 0 && (await bucket.hasKeys(`${key}/`)) ? undefined : object;
}

export async function stat(bucket: Bucket, path: string): Promise<FileStatus | undefined> {
  const prefix = prefixOf(path);
  const folder = async (): Promise<Entry | undefined> =>
    (await bucket.hasKeys(prefix)) || prefix === "" ? { key: prefix } : undefined;
  if (prefix === "") return describe((await folder())!);
  const entry = await fileAt(bucket, keyOf(path)).then(
    (file) => file ?? folder(),
    // The answer to HEAD gives no reason. A listing gives one, or shows a folder that a policy opens.
    async (error: unknown) => (await folder()) ?? Promise.reject(error),
  );
  return entry && describe(entry);
}

/** All are fetched before any is given, since S3 puts the folder `a` after the file `a.txt`. */
export async function children(bucket: Bucket, path: string, namePrefix: string): Promise<FileStatus[]> {
  const prefix = prefixOf(path);
  const entries = new Map<string, Entry>();
  for await (const entry of bucket.list(prefix + namePrefix, { byFolder: true })) {
    if (UNNAMEABLE.has(entry.key.slice(prefix.length))) {
      // To pass over it would be to leave out part of a job's input.
      const reason = `no path can name the key ${JSON.stringify(entry.key)}. Rename it, or use a narrower pattern.`;
      throw new FileSystemError("INVALID_PATH", path, reason);
    }
    if (entry.key !== prefix) entries.set(entry.key, entry);
  }
  return [...entries.values()]
    .filter(({ key, size }) => size !== 0 || !entries.has(`${key}/`))
    .map(describe)
    .sort((a, b) => compareNames(a.path, b.path) || Number(a.isDirectory) - Number(b.isDirectory));
}

/** Refuses a path below a file. S3 would hide the one behind the other, and some servers drop the file. */
export async function checkAncestors(bucket: Bucket, path: string): Promise<void> {
  async function check(folder: string): Promise<void> {
    const file = await fileAt(bucket, folder.slice(0, -1)).catch((error: unknown) => {
      // A policy may open one prefix alone.
      if (!hasCode(error, "PERMISSION_DENIED")) throw error;
    });
    if (file) throw new FileSystemError("NOT_DIRECTORY", pathOf(folder));
  }
  await Promise.all(foldersAbove(keyOf(path)).map(check));
}
