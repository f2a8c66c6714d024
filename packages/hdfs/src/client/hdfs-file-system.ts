import { posix } from "node:path";
import { Readable, type Writable } from "node:stream";
import {
  type Attributes,
  type BlockLocation,
  type ByteSource,
  type Capacity,
  type FileChecksum,
  type FileStatus,
  type FileSystem,
  FileSystemError,
  type ListOptions,
  type OutputCommitter,
  type OutputTarget,
  type ReadOptions,
  RenameCommitter,
  type WriteOptions,
} from "@tusker/filesystem";
import type { ByteStreams, Transport } from "@tusker/rpc";
import { type Optional, withDefaults } from "@tusker/rpc";
import { type Environment, REAL_ENVIRONMENT } from "../environment.js";
import type {
  ClusterStatus,
  ContentSummary,
  FileHealth,
  InodeStatus,
  NodeReport,
  Recovery,
} from "../generated/name_node.js";
import { normalizePath } from "../paths.js";
import { randomId } from "../random.js";
import { DEFAULT_WRITE_STALL_MS } from "../transfer/pipeline.js";
import { type ClientContext, type Locality, RecentFailures } from "./context.js";
import { BlockLocator, readFile } from "./file-reader.js";
import { FileWriter } from "./file-writer.js";
import { HdfsAdmin } from "./hdfs-admin.js";
import { connectNameNode, type NameNodeClient } from "./name-node-client.js";
import { writeStreamInto } from "./write-stream.js";

const HDFS_SCHEME = "hdfs";

export const HDFS_CLIENT_DEFAULTS = {
  /** Recorded as the owner of what the client creates. */
  user: "tusker",
  /** How long a call waits for a NameNode that is down or in safe mode. */
  patienceMs: 30_000,
  /** How long a DataNode may stay silent before a read moves on to another. */
  readStallMs: 10_000,
  /** The same for a write, which must allow for the sync of a whole block. */
  writeStallMs: DEFAULT_WRITE_STALL_MS,
};

export interface HdfsClientOptions extends Optional<typeof HDFS_CLIENT_DEFAULTS & Omit<Environment, "log">> {
  readonly transport: Transport;
  readonly streams: ByteStreams;
  readonly local?: Locality | undefined;
}

/** Holds nothing open between calls, so it needs no closing. The transport and the streams are the caller's. */
export class HdfsFileSystem implements FileSystem {
  readonly scheme = HDFS_SCHEME;
  readonly admin: HdfsAdmin;
  readonly #user: string;
  readonly #nameNode: NameNodeClient;
  readonly #context: ClientContext;

  constructor(options: HdfsClientOptions) {
    const settings = withDefaults({ ...HDFS_CLIENT_DEFAULTS, ...REAL_ENVIRONMENT }, options);
    this.#user = settings.user;
    this.#nameNode = connectNameNode(settings);
    this.admin = new HdfsAdmin(this.#nameNode, settings.clock);
    this.#context = { ...settings, nameNode: this.#nameNode, failures: new RecentFailures(settings.clock) };
  }

  async stat(path: string): Promise<FileStatus | undefined> {
    const request = { path: normalizePath(path) };
    const { status } = await this.#nameNode.stat(request);
    return status && toFileStatus(request.path, status);
  }

  /** With `after`, only the children whose names come later. */
  async *list(
    path: string,
    { after = "" }: ListOptions & { readonly after?: string | undefined } = {},
  ): AsyncIterable<FileStatus> {
    const request = { path: normalizePath(path), after };
    for (;;) {
      const { children, more } = await this.#nameNode.list(request);
      for (const child of children) yield toFileStatus(posix.join(request.path, child.name), child);
      if (!more) return;
      request.after = children.at(-1)!.name;
    }
  }

  async canonical(path: string): Promise<string> {
    return normalizePath(path);
  }

  async blockLocations(path: string): Promise<BlockLocation[]> {
    const locations: BlockLocation[] = [];
    const locator = new BlockLocator(this.#nameNode, normalizePath(path));
    for await (const { offset, length, replicas } of locator.blocksFrom(0)) {
      locations.push({ offset, length, replicas: replicas.map(({ node, rack }) => ({ node, rack })) });
    }
    return locations;
  }

  async capacity(): Promise<Capacity> {
    return (await this.clusterStatus()).space!;
  }

  read(path: string, { start = 0, end = Infinity }: ReadOptions = {}): AsyncIterable<Uint8Array> {
    return readFile(this.#context, path, start, end);
  }

  /** Resolves once the file would survive a power cut. If it fails, the whole blocks written so far stay. */
  async write(
    path: string,
    bytes: ByteSource,
    options: WriteOptions & { readonly owner?: string } = {},
  ): Promise<void> {
    const { overwrite = false, mode = 0o644, owner = this.#user, replication, blockSize } = options;
    // An empty file, such as a job's marker, needs no lease and so only one call.
    const lease = Array.isArray(bytes) && bytes.length === 0 ? "" : randomId(this.#context.random);
    const request = {
      path: normalizePath(path),
      lease,
      overwrite,
      owner,
      mode,
      replication,
      blockSize,
    };
    const grant = await this.#nameNode.createFile(request);
    if (lease) await new FileWriter(this.#context, path, lease, grant).write(bytes);
  }

  async append(path: string, bytes: ByteSource): Promise<void> {
    const lease = randomId(this.#context.random);
    const grant = await this.#nameNode.reopenFile({ path: normalizePath(path), lease });
    await new FileWriter(this.#context, path, lease, grant).write(bytes);
  }

  /** Closes a file whose writer has died, without waiting for its lease to expire. A live writer then fails. */
  async recoverLease(path: string): Promise<Recovery> {
    return this.#nameNode.recoverLease({ path: normalizePath(path) });
  }

  async truncate(path: string, size: number): Promise<void> {
    await this.#nameNode.truncate({ path: normalizePath(path), size });
  }

  async makeDirectory(path: string, mode = 0o755, owner = this.#user): Promise<void> {
    await this.#nameNode.makeDirectory({ path: normalizePath(path), owner, mode });
  }

  async rename(from: string, to: string): Promise<void> {
    await this.#nameNode.rename({ from: normalizePath(from), to: normalizePath(to) });
  }

  async delete(path: string, { recursive = false } = {}): Promise<boolean> {
    return (await this.#nameNode.delete({ path: normalizePath(path), recursive })).deleted;
  }

  async setAttributes(path: string, attributes: Attributes): Promise<void> {
    await this.#nameNode.setAttributes({ ...attributes, path: normalizePath(path) });
  }

  committer(target: OutputTarget): OutputCommitter {
    return new RenameCommitter(this, target);
  }

  createReadStream(path: string, options?: ReadOptions): Readable {
    return Readable.from(this.read(path, options), { objectMode: false });
  }

  /** Emits `finish` once the file would survive a power cut. */
  createWriteStream(path: string, options: WriteOptions & { readonly append?: boolean } = {}): Writable {
    return writeStreamInto((chunks) =>
      options.append ? this.append(path, chunks) : this.write(path, chunks, options),
    );
  }

  async contentSummary(path: string): Promise<ContentSummary> {
    return this.#nameNode.summarize({ path: normalizePath(path) });
  }

  /** Hadoop's MD5 of MD5s of CRC32Cs. It reads the whole file. */
  async checksum(path: string): Promise<FileChecksum> {
    const [status, { hadoopChecksum }] = await Promise.all([this.stat(path), import("./file-checksum.js")]);
    if (!status) throw new FileSystemError("NOT_FOUND", path);
    return hadoopChecksum(this.read(path), status.blockSize);
  }

  /** The health of every file at or below `path`, as the NameNode knows it. See {@link isHealthy}. */
  async *fsck(path: string): AsyncIterable<FileHealth> {
    const request = { path: normalizePath(path), after: "" };
    for (;;) {
      const { files, more } = await this.#nameNode.fsck(request);
      yield* files;
      if (!more) return;
      request.after = files.at(-1)!.path;
    }
  }

  clusterStatus(): Promise<ClusterStatus> {
    return this.#nameNode.status({});
  }

  /** Every DataNode that the NameNode has heard of, by name. */
  async *dataNodes(): AsyncIterable<NodeReport> {
    for (let after = ""; ; ) {
      const { nodes, more } = await this.#nameNode.listNodes({ after });
      yield* nodes;
      if (!more) return;
      after = nodes.at(-1)!.node;
    }
  }
}

/** Whether every block of the file has as many good replicas as the file asks for. */
export function isHealthy({ missingBlocks, underReplicatedBlocks }: FileHealth): boolean {
  return missingBlocks === 0 && underReplicatedBlocks === 0;
}

function toFileStatus(
  path: string,
  { isDirectory, size, modifiedMs, accessedMs, traits }: InodeStatus,
): FileStatus {
  return { path, isDirectory, size, modifiedMs, accessedMs, ...traits! };
}
