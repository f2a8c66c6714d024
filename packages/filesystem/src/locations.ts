import { posix, resolve } from "node:path";
import { FileSystemError } from "./errors.js";
import type { FileSystem } from "./file-system.js";
import { LazyFileSystem, type OpenFileSystem } from "./lazy-file-system.js";
import { LOCAL_SCHEME, LocalFileSystem } from "./local-file-system.js";

/**
 * A location names a file on any file system: `hdfs:///logs/a`, `webhdfs://host:9870/logs/a`, or a plain
 * path for the local disk. It is not a URL: `%`, `?` and `#` are part of the path.
 */
const LOCATION = /^([a-z][a-z0-9]*):\/\/([^/]*)(.*)$/s;
/** Hadoop's short form, `hdfs:/logs/a`. With any other word before the colon, it is a local path. */
const SHORT_SCHEME = /^(hdfs|file):\/(?!\/)/;
/** One bucket must be one file system, or `--overwrite` would not see that an output holds an input. */
const HADOOP_S3_SCHEME = /^s3a:\/\//;
/** A process has only one file system of each of these. */
const SCHEMES_WITHOUT_AUTHORITY = new Set([LOCAL_SCHEME, "hdfs"]);
const AUTHORITY = /^(?:[\w.-]+|\[[\da-f:.]+\])(?::\d{1,5})?$/i;

/** Which file system a location is on. */
export type Origin = Pick<FileSystem, "scheme" | "authority">;

export function hasScheme(location: string): boolean {
  return LOCATION.test(location) || SHORT_SCHEME.test(location);
}

export function parseLocation(location: string): Origin & { readonly path: string } {
  const spelledOut = location.replace(SHORT_SCHEME, "$1:///").replace(HADOOP_S3_SCHEME, "s3://");
  const [, scheme, authority, rest] = LOCATION.exec(spelledOut) ?? [];
  if (scheme === undefined) return { scheme: LOCAL_SCHEME, path: resolve(location) };
  const path = posix.resolve("/", rest!);
  if (!authority) return { scheme, path };
  if (!AUTHORITY.test(authority)) {
    // Locations go into jobs' manifests, history and logs. This one is not repeated, lest it hold a password.
    const reason = "the location must start with a host or a bucket, and can hold no user or password.";
    throw new FileSystemError("INVALID_PATH", `${scheme}://…`, reason);
  }
  if (SCHEMES_WITHOUT_AUTHORITY.has(scheme)) {
    const reason = `this kind of location names no host. Write ${scheme}:/// and then the path.`;
    throw new FileSystemError("INVALID_PATH", location, reason);
  }
  return { scheme, authority, path };
}

/** `hdfs://` or `s3://bucket`: what precedes the path. */
export function formatOrigin({ scheme, authority = "" }: Origin): string {
  return `${scheme}://${authority}`;
}

export function formatLocation(origin: Origin, path: string): string {
  return origin.scheme === LOCAL_SCHEME ? path : formatOrigin(origin) + path;
}

export interface Located {
  readonly fs: FileSystem;
  readonly path: string;
}

/** The file systems that a process can reach. The local disk is always one. */
export class FileSystems {
  readonly #byOrigin: Map<string, FileSystem>;
  readonly #remote: ReadonlyMap<string, OpenFileSystem>;

  /** `remote` says, by scheme, how to open the file system at an authority. Each is opened on first use. */
  constructor(others: readonly FileSystem[] = [], remote: Readonly<Record<string, OpenFileSystem>> = {}) {
    this.#byOrigin = new Map([new LocalFileSystem(), ...others].map((fs) => [formatOrigin(fs), fs]));
    this.#remote = new Map(Object.entries(remote));
  }

  /** Gives the same `fs` for every location of one origin. */
  locate(location: string): Located {
    const { path, ...origin } = parseLocation(location);
    const key = formatOrigin(origin);
    const fs = this.#byOrigin.get(key) ?? this.#remoteAt(origin, location);
    this.#byOrigin.set(key, fs);
    return { fs, path };
  }

  #remoteAt({ scheme, authority }: Origin, location: string): FileSystem {
    const open = this.#remote.get(scheme);
    if (open && authority) return new LazyFileSystem(scheme, authority, open);
    if (open)
      throw new FileSystemError("INVALID_PATH", location, `a host or bucket must follow ${scheme}://.`);
    const known = [
      "a local path",
      "hdfs:/// on a cluster",
      ...[...this.#remote.keys()].map((s) => `${s}://`),
    ];
    const remedy = scheme === "hdfs" ? "Name a cluster with --cluster." : `Use ${known.join(", or ")}.`;
    throw new FileSystemError("UNSUPPORTED", location, `there is no ${scheme} file system here. ${remedy}`);
  }
}
