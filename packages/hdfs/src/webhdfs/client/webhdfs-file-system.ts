import { posix } from "node:path";
import {
  type Attributes,
  type BlockLocation,
  type ByteSource,
  type Capacity,
  existingPrefix,
  type FileChecksum,
  type FileStatus,
  type FileSystem,
  FileSystemError,
  formatOrigin,
  isWithin,
  type OutputCommitter,
  type OutputTarget,
  type ReadOptions,
  RenameCommitter,
  type WriteOptions,
} from "@tusker/filesystem";
import { errorCode, type Optional, systemClock, withDefaults } from "@tusker/rpc";
import { INVALID_ARGUMENT } from "../../errors.js";
import { normalizePath } from "../../paths.js";
import {
  type BatchJson,
  type BlockLocationJson,
  fromStatusJson,
  type ListingJson,
  type StatusJson,
} from "../protocol.js";
import { hadoopIdentity } from "./credentials.js";
import { download } from "./download.js";
import { Endpoint, type Request } from "./endpoint.js";
import { notWebHdfs } from "./errors.js";

export const WEBHDFS_CLIENT_DEFAULTS = {
  /** `swebhdfs` is the same over TLS. */
  scheme: "webhdfs" as "webhdfs" | "swebhdfs",
  /** Where HADOOP_TOKEN_FILE_LOCATION and HADOOP_USER_NAME are looked up. */
  environment: process.env,
  /** How long a call is repeated while the server is down, on standby or in safe mode. */
  patienceMs: 15_000,
  /** How long the server may stay silent. */
  stallMs: 120_000,
  clock: systemClock,
};

export interface WebHdfsClientOptions extends Optional<typeof WEBHDFS_CLIENT_DEFAULTS> {
  /** `host:port` of a NameNode's HTTP server. Without a port, Hadoop 3's. */
  readonly authority: string;
}

const SERVERS = { webhdfs: ["http", 9870], swebhdfs: ["https", 9871] } as const;

/** A Hadoop cluster's files, or another Tusker's, through the REST protocol. Needs no closing. */
export class WebHdfsFileSystem implements FileSystem {
  readonly scheme: string;
  readonly authority: string;
  readonly #endpoint: Endpoint;

  constructor(options: WebHdfsClientOptions) {
    const { scheme, authority, environment, ...timing } = withDefaults(WEBHDFS_CLIENT_DEFAULTS, options);
    this.scheme = scheme;
    this.authority = authority;
    const [protocol, port] = SERVERS[scheme];
    const address = `${protocol}://${authority}${/:\d+$/.test(authority) ? "" : `:${port}`}`;
    if (!URL.canParse(address))
      throw new FileSystemError("INVALID_PATH", formatOrigin(this), "that is not a host and a port");
    const url = new URL(address);
    const identify = hadoopIdentity(url, environment);
    this.#endpoint = new Endpoint({ ...timing, url, identify, origin: formatOrigin(this) });
  }

  async stat(path: string): Promise<FileStatus | undefined> {
    try {
      return fromStatusJson(
        await this.#get<StatusJson>("GETFILESTATUS", path, "FileStatus"),
        normalizePath(path),
      );
    } catch (error) {
      if (errorCode(error) === "NOT_FOUND" || errorCode(error) === "NOT_DIRECTORY") return undefined;
      throw error;
    }
  }

  async *list(path: string): AsyncIterable<FileStatus> {
    for (let after: string | undefined; ; ) {
      const { partialListing, remainingEntries } = await this.#batch(path, after);
      for (const entry of partialListing.FileStatuses.FileStatus) {
        if (entry.pathSuffix === "") throw new FileSystemError("NOT_DIRECTORY", path);
        // Callers join it to paths of their own, as a download does.
        if (/^\.\.?$|\//.test(entry.pathSuffix)) throw notWebHdfs(formatOrigin(this), "a path for a name");
        after = entry.pathSuffix;
        yield fromStatusJson(entry, posix.join(path, after));
      }
      if (remainingEntries === 0) return;
    }
  }

  async canonical(path: string): Promise<string> {
    return normalizePath(path);
  }

  /** Empty where the server is too old to say. */
  async blockLocations(path: string): Promise<BlockLocation[]> {
    type Reply = { BlockLocation: BlockLocationJson[] };
    const reply = await ifSupported(this.#get<Reply>("GETFILEBLOCKLOCATIONS", path, "BlockLocations"));
    return (reply?.BlockLocation ?? []).map(({ offset, length, hosts, topologyPaths }) => {
      const replicas = hosts.map((node, at) => ({ node, rack: posix.dirname(topologyPaths?.[at] ?? "/") }));
      return { offset, length, replicas };
    });
  }

  async capacity(): Promise<Capacity> {
    type Reply = { capacity: number; used: number; remaining: number };
    const { capacity, used, remaining } = await this.#get<Reply>("GETSTATUS", "/", "FsStatus");
    return { totalBytes: capacity, usedBytes: used, freeBytes: remaining };
  }

  async checksum(path: string): Promise<FileChecksum> {
    type Reply = { algorithm: string; bytes: string; length: number };
    const { algorithm, bytes, length } = await this.#get<Reply>("GETFILECHECKSUM", path, "FileChecksum");
    return { algorithm, hex: bytes.slice(0, 2 * length) };
  }

  read(path: string, { start = 0, end = Infinity }: ReadOptions = {}): AsyncIterable<Uint8Array> {
    return download(this.#endpoint, () => this.#existing(path), start, end);
  }

  async write(path: string, bytes: ByteSource, options: WriteOptions = {}): Promise<void> {
    const { overwrite = false, mode = 0o644, replication, blockSize: blocksize } = options;
    const parameters = { overwrite, permission: mode.toString(8), replication, blocksize };
    try {
      await this.#endpoint.upload({ method: "PUT", op: "CREATE", path, parameters }, bytes);
    } catch (error) {
      const isDirectory = overwrite && isRefusal(error, "ALREADY_EXISTS", path);
      throw isDirectory ? new FileSystemError("IS_DIRECTORY", path) : await this.#blame(error, path);
    }
  }

  async append(path: string, bytes: ByteSource): Promise<void> {
    await this.#existingFile(path);
    await this.#endpoint.upload({ method: "POST", op: "APPEND", path }, bytes);
  }

  async truncate(path: string, newlength: number): Promise<void> {
    if (newlength > (await this.#existingFile(path)).size)
      throw new FileSystemError("UNSUPPORTED", path, "truncating cannot make a file longer");
    await this.#endpoint.call({
      method: "POST",
      op: "TRUNCATE",
      path,
      parameters: { newlength },
      atMostOnce: true,
    });
  }

  async makeDirectory(path: string, mode = 0o755): Promise<void> {
    await this.#put("MKDIRS", path, { permission: mode.toString(8) });
  }

  async rename(from: string, to: string): Promise<void> {
    // With an option, a NameNode never moves into a directory. HttpFS ignores options, hence the look.
    if (await this.stat(to)) throw await this.#renameFault(from, to);
    const parameters = { destination: normalizePath(to), renameoptions: "NONE" };
    const request = { method: "PUT", op: "RENAME", path: from, parameters, atMostOnce: true } as const;
    const { boolean } = await this.#endpoint.call<{ boolean?: boolean }>(request).catch((error: unknown) => {
      if (isAboutPaths(error)) return { boolean: false };
      throw error;
    });
    if (boolean === false) throw await this.#renameFault(from, to);
  }

  async delete(path: string, { recursive = false } = {}): Promise<boolean> {
    const request = {
      method: "DELETE",
      op: "DELETE",
      path,
      parameters: { recursive },
      atMostOnce: true,
    } as const;
    return (await this.#endpoint.call<{ boolean: boolean }>(request)).boolean;
  }

  async setAttributes(path: string, attributes: Attributes): Promise<void> {
    const { mode, owner, group, modifiedMs = -1, accessedMs = -1, replication } = attributes;
    if (replication !== undefined) await this.#put("SETREPLICATION", path, { replication });
    if (modifiedMs !== -1 || accessedMs !== -1)
      await this.#put("SETTIMES", path, {
        modificationtime: Math.floor(modifiedMs),
        accesstime: Math.floor(accessedMs),
      });
    if (mode !== undefined) await this.#put("SETPERMISSION", path, { permission: mode.toString(8) });
    // Last, since it may give away the right to do the others.
    if (owner || group) await this.#put("SETOWNER", path, { owner, group });
  }

  committer(target: OutputTarget): OutputCommitter {
    return new RenameCommitter(this, target);
  }

  async #get<Reply>(
    op: string,
    path: string,
    field: string,
    parameters: Request["parameters"] = {},
  ): Promise<Reply> {
    const reply = (await this.#endpoint.call<Record<string, Reply>>({ method: "GET", op, path, parameters }))[
      field
    ];
    if (!reply) throw notWebHdfs(formatOrigin(this), `no ${field}`);
    return reply;
  }

  async #put(op: string, path: string, parameters: Request["parameters"] = {}): Promise<void> {
    await this.#endpoint.call({ method: "PUT", op, path, parameters });
  }

  /** Before Hadoop 2.8 there is only the whole listing. */
  async #batch(path: string, startafter: string | undefined): Promise<BatchJson["DirectoryListing"]> {
    type Page = BatchJson["DirectoryListing"];
    const page = this.#get<Page>("LISTSTATUS_BATCH", path, "DirectoryListing", { startafter });
    const batch = await (startafter ? page : ifSupported(page));
    if (batch) return batch;
    const FileStatuses = await this.#get<ListingJson["FileStatuses"]>("LISTSTATUS", path, "FileStatuses");
    return { partialListing: { FileStatuses }, remainingEntries: 0 };
  }

  async #existing(path: string): Promise<FileStatus> {
    const status = await this.stat(path);
    if (!status) throw new FileSystemError("NOT_FOUND", path);
    return status;
  }

  async #existingFile(path: string): Promise<FileStatus> {
    const status = await this.#existing(path);
    if (status.isDirectory) throw new FileSystemError("IS_DIRECTORY", path);
    return status;
  }

  /** The protocol does not say which of a path's parents is a file. */
  async #blame(error: unknown, path: string): Promise<unknown> {
    if (!isRefusal(error, "NOT_DIRECTORY", path)) return error;
    return new FileSystemError("NOT_DIRECTORY", (await existingPrefix(this, path)).path);
  }

  /** Nor does it say which of a rename's paths is at fault. */
  async #renameFault(from: string, to: string): Promise<FileSystemError> {
    if (!(await this.stat(from))) return new FileSystemError("NOT_FOUND", from);
    const deepest = await existingPrefix(this, to);
    if (deepest.path === normalizePath(to)) return new FileSystemError("ALREADY_EXISTS", to);
    if (!deepest.isDirectory) return new FileSystemError("NOT_DIRECTORY", deepest.path);
    if (deepest.path !== posix.dirname(to)) return new FileSystemError("NOT_FOUND", posix.dirname(to));
    const reason = isWithin(to, from)
      ? "a directory cannot move into itself"
      : `the server would not move it to ${to}`;
    return new FileSystemError("INVALID_PATH", from, reason);
  }
}

/** As opposed to a failure of the bytes' source, which may be another file system. */
function isRefusal(error: unknown, code: string, path: string): boolean {
  return error instanceof FileSystemError && error.code === code && error.path === path;
}

function isAboutPaths(error: unknown): boolean {
  return ["NOT_FOUND", "ALREADY_EXISTS", "NOT_DIRECTORY", "INVALID_PATH"].includes(errorCode(error) ?? "");
}

/** A server takes an operation that it does not know for a bad argument. */
async function ifSupported<Reply>(call: Promise<Reply>): Promise<Reply | undefined> {
  try {
    return await call;
  } catch (error) {
    if (errorCode(error) === INVALID_ARGUMENT) return undefined;
    throw error;
  }
}
