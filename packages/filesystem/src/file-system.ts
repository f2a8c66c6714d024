import type { OutputCommitter, OutputTarget } from "./output-committer.js";

export interface FileStatus {
  readonly path: string;
  readonly isDirectory: boolean;
  /** Bytes; 0 for a directory. */
  readonly size: number;
  readonly modifiedMs: number;
  readonly accessedMs: number;
  /** Permission bits, such as 0o644. */
  readonly mode: number;
  readonly owner: string;
  readonly group: string;
  /** 0 for a directory. */
  readonly replication: number;
  /** 0 for a directory, and where files are not kept in blocks. */
  readonly blockSize: number;
  /** Changes when the file's bytes do. Only where files are replaced whole, as in an object store. */
  readonly version?: string;
}

export interface BlockLocation {
  readonly offset: number;
  readonly length: number;
  readonly replicas: readonly { readonly node: string; readonly rack: string }[];
}

export interface ReadOptions {
  readonly start?: number;
  /** Exclusive; the end of the file if left out or beyond it. */
  readonly end?: number;
  /** From the file's status. The read fails rather than give bytes of another version. */
  readonly version?: string | undefined;
}

export interface ListOptions {
  /** A hint: children whose names start otherwise may be left out. */
  readonly namePrefix?: string;
}

/** Hints that a file system without replicas or blocks ignores. */
export interface FileLayout {
  readonly replication?: number;
  readonly blockSize?: number;
}

export interface WriteOptions extends FileLayout {
  readonly overwrite?: boolean;
  readonly mode?: number;
  /** A hint: how many bytes are coming. */
  readonly size?: number | undefined;
}

export type Attributes = Partial<
  Pick<FileStatus, "mode" | "owner" | "group" | "modifiedMs" | "accessedMs" | "replication">
>;

export interface Capacity {
  readonly totalBytes: number;
  readonly usedBytes: number;
  readonly freeBytes: number;
}

export interface FileChecksum {
  /** Such as `MD5-of-0MD5-of-512CRC32C`. */
  readonly algorithm: string;
  readonly hex: string;
}

/** A chunk belongs to whoever receives it: the sender never reuses its memory. */
export type ByteSource = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/**
 * Paths are absolute and use `/`. Expected failures are `FileSystemError`s.
 *
 * An object store promises less. It refuses `append`, `truncate`, `rename`, `setAttributes` and `capacity`
 * as UNSUPPORTED, keeps no modes, and shows a commit's files one by one, with `_SUCCESS` last.
 */
export interface FileSystem {
  /** `file`, `hdfs`, … */
  readonly scheme: string;
  /** `host:port` or a bucket, where a scheme has more than one file system. */
  readonly authority?: string;

  /** Undefined if nothing is there. */
  stat(path: string): Promise<FileStatus | undefined>;
  /** A directory's children, in the order of `compareNames`. */
  list(path: string, options?: ListOptions): AsyncIterable<FileStatus>;
  /** The one name of a path that has several, through links for instance. It need not exist. */
  canonical(path: string): Promise<string>;
  /** Empty where files are not kept in blocks. */
  blockLocations(path: string): Promise<BlockLocation[]>;
  capacity(): Promise<Capacity>;
  /** Only where there is one to compare with `hadoop fs -checksum`. */
  checksum?(path: string): Promise<FileChecksum | undefined>;

  read(path: string, options?: ReadOptions): AsyncIterable<Uint8Array>;
  /** Creates the file and any missing parents. */
  write(path: string, bytes: ByteSource, options?: WriteOptions): Promise<void>;
  /** Adds to an existing file. */
  append(path: string, bytes: ByteSource): Promise<void>;
  /** Shortens a file. */
  truncate(path: string, size: number): Promise<void>;

  /** Creates the directory and any missing parents, unless it is there. */
  makeDirectory(path: string, mode?: number): Promise<void>;
  /** Atomic. `to` must not exist, and its parent must. */
  rename(from: string, to: string): Promise<void>;
  /** False if nothing was there. */
  delete(path: string, options?: { readonly recursive?: boolean }): Promise<boolean>;
  setAttributes(path: string, attributes: Attributes): Promise<void>;

  /** This file system's way to publish a job's output all at once. */
  committer(target: OutputTarget): OutputCommitter;
}
