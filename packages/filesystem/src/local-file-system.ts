import {
  closeSync,
  constants,
  lstatSync,
  openSync,
  readSync,
  renameSync,
  type Stats,
  statSync,
} from "node:fs";
import * as disk from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { FileSystemError, type FileSystemErrorCode } from "./errors.js";
import type {
  Attributes,
  BlockLocation,
  ByteSource,
  Capacity,
  FileStatus,
  FileSystem,
  ReadOptions,
  WriteOptions,
} from "./file-system.js";
import type { OutputCommitter, OutputTarget } from "./output-committer.js";
import { compareNames } from "./paths.js";
import { RenameCommitter } from "./rename-committer.js";

export const LOCAL_SCHEME = "file";

const READ_CHUNK_BYTES = 1 << 20;
const SHORT_READ_BYTES_MAX = 128 << 10;

const CODES: Readonly<Record<string, FileSystemErrorCode>> = {
  ENOENT: "NOT_FOUND",
  ELOOP: "NOT_FOUND",
  EEXIST: "ALREADY_EXISTS",
  EISDIR: "IS_DIRECTORY",
  ENOTDIR: "NOT_DIRECTORY",
  ENOTEMPTY: "NOT_EMPTY",
  EACCES: "PERMISSION_DENIED",
  EPERM: "PERMISSION_DENIED",
  EROFS: "PERMISSION_DENIED",
  EINVAL: "INVALID_PATH",
  ENAMETOOLONG: "INVALID_PATH",
  ERR_INVALID_ARG_VALUE: "INVALID_PATH",
  ENOSPC: "NO_SPACE",
};

const TOO_LONG = "File name too long. Most disks take 255 bytes for a name, and 4096 for a path";

/** The machine's own disk. Owners and groups are numeric ids. */
export class LocalFileSystem implements FileSystem {
  readonly scheme = LOCAL_SCHEME;

  async stat(path: string): Promise<FileStatus | undefined> {
    try {
      // The thread pool's round trip costs ten times the call, which shows in a large folder.
      return toStatus(path, statSync(path));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "ENOENT" || code === "ENOTDIR" || code === "ELOOP") return undefined;
      throw translate(error, path);
    }
  }

  async *list(path: string): AsyncIterable<FileStatus> {
    const names = await on(path, disk.readdir(path));
    for (const name of names.sort(compareNames)) {
      const child = join(path, name);
      // A broken link is listed as itself, so that reading it fails instead of being passed over.
      const status = (await this.stat(child)) ?? (await linkStatus(child));
      if (status) yield status;
      else if (name.includes("\ufffd"))
        throw new FileSystemError("INVALID_PATH", child, "its name is not UTF-8. Rename it.");
    }
  }

  async canonical(path: string): Promise<string> {
    if (await this.stat(path)) return on(path, disk.realpath(path));
    return join(await this.canonical(dirname(path)), basename(path));
  }

  async blockLocations(): Promise<BlockLocation[]> {
    return [];
  }

  async capacity(): Promise<Capacity> {
    const { bsize, blocks, bfree, bavail } = await disk.statfs(".");
    return { totalBytes: blocks * bsize, usedBytes: (blocks - bfree) * bsize, freeBytes: bavail * bsize };
  }

  async *read(path: string, { start = 0, end = Infinity }: ReadOptions = {}): AsyncIterable<Uint8Array> {
    if (end - start <= SHORT_READ_BYTES_MAX) return yield* readShort(path, start, end);
    const file = await on(path, disk.open(path));
    try {
      for (let position = start; position < end; ) {
        const chunk = Buffer.allocUnsafe(Math.min(READ_CHUNK_BYTES, end - position));
        const { bytesRead } = await on(path, file.read(chunk, 0, chunk.length, position));
        if (bytesRead === 0) return;
        position += bytesRead;
        yield chunk.subarray(0, bytesRead);
      }
    } finally {
      await file.close();
    }
  }

  async write(path: string, bytes: ByteSource, { overwrite, mode }: WriteOptions = {}): Promise<void> {
    const parent = dirname(path);
    if ((await this.stat(parent))?.isDirectory === false) throw new FileSystemError("NOT_DIRECTORY", parent);
    await this.makeDirectory(parent);
    await pour(path, await on(path, disk.open(path, overwrite ? "w" : "wx", mode)), bytes);
  }

  async append(path: string, bytes: ByteSource): Promise<void> {
    await pour(path, await on(path, disk.open(path, constants.O_WRONLY | constants.O_APPEND)), bytes);
  }

  async truncate(path: string, size: number): Promise<void> {
    const status = await this.stat(path);
    if (status?.isDirectory === false && size > status.size) {
      throw new FileSystemError("UNSUPPORTED", path, "truncating cannot make a file longer");
    }
    await on(path, disk.truncate(path, size));
  }

  async makeDirectory(path: string, mode?: number): Promise<void> {
    // Node would give the mode to every directory that it makes.
    if (mode !== undefined) await this.makeDirectory(dirname(path));
    await on(path, disk.mkdir(path, { recursive: true, mode }));
  }

  async rename(from: string, to: string): Promise<void> {
    const isParentAtFault = !(await this.stat(dirname(to)))?.isDirectory;
    try {
      // The system call would replace a file. With no turn between the two, only another process can race us.
      if (lstatSync(to, { throwIfNoEntry: false })) throw new FileSystemError("ALREADY_EXISTS", to);
      renameSync(from, to);
    } catch (error) {
      throw translate(error, isParentAtFault ? dirname(to) : from);
    }
  }

  async delete(path: string, { recursive = false } = {}): Promise<boolean> {
    const status = await linkStatus(path);
    if (!status) return false;
    await on(path, status.isDirectory && !recursive ? disk.rmdir(path) : disk.rm(path, { recursive }));
    return true;
  }

  async setAttributes(path: string, attributes: Attributes): Promise<void> {
    const current = await this.stat(path);
    if (!current) throw new FileSystemError("NOT_FOUND", path);
    const { mode, owner, group, accessedMs, modifiedMs } = { ...current, ...attributes };
    if (mode !== current.mode) await on(path, disk.chmod(path, mode));
    if (owner !== current.owner || group !== current.group) {
      if (!/^\d+:\d+$/.test(`${owner}:${group}`)) {
        throw new FileSystemError("UNSUPPORTED", path, "local owners and groups are numeric ids");
      }
      await on(path, disk.chown(path, Number(owner), Number(group)));
    }
    if (accessedMs !== current.accessedMs || modifiedMs !== current.modifiedMs) {
      await on(path, disk.utimes(path, new Date(accessedMs), new Date(modifiedMs)));
    }
  }

  committer(target: OutputTarget): OutputCommitter {
    return new RenameCommitter(this, target);
  }
}

/** Three trips to the thread pool would take ten times as long as the read. */
function readShort(path: string, start: number, end: number): Uint8Array[] {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const bytes = Buffer.allocUnsafe(Math.max(0, end - start));
    const bytesRead = readSync(file, bytes, 0, bytes.length, start);
    return bytesRead > 0 ? [bytes.subarray(0, bytesRead)] : [];
  } catch (error) {
    throw translate(error, path);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

async function pour(path: string, file: disk.FileHandle, bytes: ByteSource): Promise<void> {
  try {
    for await (const chunk of bytes) await on(path, file.writeFile(chunk));
  } finally {
    await file.close();
  }
}

function linkStatus(path: string): Promise<FileStatus | undefined> {
  return disk.lstat(path).then(
    (stats) => toStatus(path, stats),
    () => undefined,
  );
}

function toStatus(path: string, stats: Stats): FileStatus {
  const isDirectory = stats.isDirectory();
  return {
    path,
    isDirectory,
    size: isDirectory ? 0 : stats.size,
    modifiedMs: Math.round(stats.mtimeMs),
    accessedMs: Math.round(stats.atimeMs),
    mode: stats.mode & 0o7777,
    owner: String(stats.uid),
    group: String(stats.gid),
    replication: isDirectory ? 0 : 1,
    blockSize: 0,
  };
}

function on<Result>(path: string, operation: Promise<Result>): Promise<Result> {
  return operation.catch((error: unknown) => Promise.reject(translate(error, path)));
}

function translate(error: unknown, path: string): unknown {
  const { code: errno = "" } = error as NodeJS.ErrnoException;
  const code = CODES[errno];
  const reason = errno === "ENAMETOOLONG" ? TOO_LONG : undefined;
  return code ? new FileSystemError(code, path, reason, { cause: error }) : error;
}
