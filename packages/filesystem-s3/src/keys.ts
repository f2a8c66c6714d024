import { posix } from "node:path";
import { FileSystemError } from "@tusker/filesystem";

const KEY_BYTES_MAX = 1024;

export function keyOf(path: string): string {
  const key = posix.resolve("/", path).slice(1);
  if (Buffer.byteLength(key) > KEY_BYTES_MAX)
    throw new FileSystemError("INVALID_PATH", path, `an S3 key has at most ${KEY_BYTES_MAX} bytes.`);
  if (/[\0\p{Surrogate}]/u.test(key)) throw new FileSystemError("INVALID_PATH", path);
  return key;
}

/** What the keys in a folder start with, which is also the key of its marker. */
export function prefixOf(path: string): string {
  const key = keyOf(path);
  return key && `${key}/`;
}

export function pathOf(key: string): string {
  return `/${key.replace(/\/$/, "")}`;
}

/** The markers of the folders that `key` is in: `a/` and `a/b/` for `a/b/c`. */
export function foldersAbove(key: string): string[] {
  return [...key.matchAll(/\//g)].map(({ index }) => key.slice(0, index + 1));
}

/** Undoes `EncodingType: "url"`, which writes a space as a plus. */
export function decodeKey(encoded: string): string {
  return decodeURIComponent(encoded.replaceAll("+", " "));
}
