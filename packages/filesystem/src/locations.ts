import { posix, resolve } from "node:path";
import { FileSystemError } from "./errors.js";
import type { FileSystem } from "./file-system.js";
import { LOCAL_SCHEME, LocalFileSystem } from "./local-file-system.js";

/** A location names a file on any file system: `hdfs:///logs/a`, or a plain path for the local disk. */
const LOCATION = /^([a-z][a-z0-9]*):\/\/([^/]*)(.*)$/s;
/** Hadoop's short form, `hdfs:/logs/a`. With any other word before the colon, it is a local path. */
const SHORT_SCHEME = /^(hdfs|file):\/(?!\/)/;

export function hasScheme(location: string): boolean {
  return LOCATION.test(location) || SHORT_SCHEME.test(location);
}

export function parseLocation(location: string): { scheme: string; path: string } {
  const [, scheme, authority, path] = LOCATION.exec(location.replace(SHORT_SCHEME, "$1:///")) ?? [];
  if (scheme === undefined) return { scheme: LOCAL_SCHEME, path: resolve(location) };
  if (authority) {
    const reason = `a location names no host. Write ${scheme}:/// and then the path.`;
    throw new FileSystemError("INVALID_PATH", location, reason);
  }
  return { scheme, path: posix.resolve("/", path!) };
}

export function formatLocation(scheme: string, path: string): string {
  return scheme === LOCAL_SCHEME ? path : `${scheme}://${path}`;
}

export interface Located {
  readonly fs: FileSystem;
  readonly path: string;
}

/** The file systems that a process can reach, by scheme. The local disk is always one. */
export class FileSystems {
  readonly #byScheme: ReadonlyMap<string, FileSystem>;

  constructor(others: readonly FileSystem[] = []) {
    this.#byScheme = new Map([new LocalFileSystem(), ...others].map((fs) => [fs.scheme, fs]));
  }

  locate(location: string): Located {
    const { scheme, path } = parseLocation(location);
    const fs = this.#byScheme.get(scheme);
    if (fs) return { fs, path };
    const remedy =
      scheme === "hdfs" ? "Name a cluster with --cluster." : "Use a local path, or hdfs:/// on a cluster.";
    throw new FileSystemError("UNSUPPORTED", location, `there is no ${scheme} file system here. ${remedy}`);
  }
}
