import { createCipheriv, createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setImmediate, setTimeout } from "node:timers/promises";
import { type ByteStreams, MemoryStreams, MemoryTransport, RpcError, type Transport } from "@tusker/rpc";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { toArray } from "../../filesystem/test/support.js";
import { ManualClock } from "../../rpc/test/support.js";
import {
  type DataNode,
  type DataNodeOptions,
  type HdfsClientOptions,
  HdfsFileSystem,
  isHealthy,
  type NameNode,
  type NameNodeOptions,
  startDataNode,
  startNameNode,
} from "../src/index.js";

export const KiB = 1024;
export const MiB = 1024 * KiB;
const STEP_MS = 250;

/** Random-looking bytes that are the same on every run. */
export function noise(length: number, seed = 0) {
  return createCipheriv("aes-128-ctr", Buffer.alloc(16, seed), Buffer.alloc(16)).update(Buffer.alloc(length));
}

/** For comparing large buffers, which `toEqual` is slow at. */
export const digest = (bytes: Uint8Array) => createHash("md5").update(bytes).digest("hex");

export async function flipByte(path: string, at: number) {
  const bytes = await readFile(path);
  bytes[at]! ^= 1;
  await writeFile(path, bytes);
}

export interface ClusterOptions {
  readonly nodes?: number;
  readonly racks?: number;
  readonly streams?: ByteStreams;
  readonly nameNode?: Partial<NameNodeOptions>;
}

/** Real daemons on real folders, in this process, on a clock that moves only when a test moves it. */
export class TestCluster {
  readonly clock = new ManualClock();
  readonly logged: { level: string; text: string }[] = [];
  readonly transport: Transport;
  readonly streams: ByteStreams;
  readonly fs: HdfsFileSystem;
  /** Who cannot use the transport: `namenode`, or the names of DataNodes. */
  readonly cutOff = new Set<string>();
  readonly folder: string;
  readonly nodes: string[];
  nameNode: NameNode | undefined;
  readonly #options: ClusterOptions;
  readonly #dataNodes: [string, DataNode][] = [];
  readonly #closing = new AbortController();

  static async start(options: ClusterOptions = {}) {
    const cluster = new TestCluster(scratchFolder(), options);
    onTestFinished(() => cluster.#close());
    await cluster.startAll();
    return cluster;
  }

  private constructor(folder: string, options: ClusterOptions) {
    this.folder = folder;
    this.#options = options;
    this.nodes = Array.from({ length: options.nodes ?? 4 }, (_, index) => `node${index}`);
    this.transport = new MemoryTransport(this.clock);
    this.streams = options.streams ?? new MemoryStreams();
    this.fs = this.client();
  }

  client(options: Partial<HdfsClientOptions> = {}) {
    return new HdfsFileSystem({ ...this.#environment("client"), ...options });
  }

  rackOf(node: string) {
    return `/rack${this.nodes.indexOf(node) % (this.#options.racks ?? 2)}`;
  }

  async startNameNode(options: Partial<NameNodeOptions> = {}) {
    const folder = join(this.folder, "namenode");
    this.nameNode = await startNameNode({
      ...this.#environment("namenode"),
      folder,
      ...this.#options.nameNode,
      ...options,
    });
  }

  async startDataNode(node: string, options: Partial<DataNodeOptions> = {}) {
    const place = {
      node,
      rack: this.rackOf(node),
      folder: join(this.folder, node),
      signal: this.#closing.signal,
    };
    this.#dataNodes.push([node, await startDataNode({ ...this.#environment(node), ...place, ...options })]);
  }

  async startAll() {
    await this.startNameNode();
    await Promise.all(this.nodes.map((node) => this.startDataNode(node)));
  }

  /** Daemons take no leave when they close, so to the others this is a crash. */
  async kill(...nodes: string[]) {
    await Promise.all(this.#dataNodes.map(([node, daemon]) => nodes.includes(node) && daemon.close()));
  }

  async killAll() {
    await Promise.all([this.kill(...this.#dataNodes.map(([node]) => node)), this.nameNode?.close()]);
  }

  async advance(durationMs: number) {
    for (let passed = 0; passed < durationMs; passed += STEP_MS) {
      this.clock.advance(STEP_MS);
      // However slow the real disk is, it takes no time on this clock.
      do await setImmediate();
      while (process.getActiveResourcesInfo().some((resource) => /FSReq|CloseReq/.test(resource)));
    }
  }

  /** Lets time pass until `condition` holds. */
  async until(condition: () => boolean | Promise<boolean>) {
    while (!(await condition())) {
      this.#closing.signal.throwIfAborted();
      await this.advance(STEP_MS);
      await setTimeout(1);
    }
  }

  /** Lets time pass until `work` is over. */
  async during<Result>(work: Promise<Result>) {
    let isOver = false;
    void Promise.allSettled([work]).then(() => (isOver = true));
    await this.until(() => isOver);
    return work;
  }

  async untilLive(count: number) {
    await this.until(async () => (await this.fs.clusterStatus()).liveNodes === count);
  }

  /** Until every block has exactly its replicas, and none is damaged. */
  async untilRepaired() {
    await this.until(async () =>
      (await toArray(this.fs.fsck("/"))).every(
        (file) => isHealthy(file) && file.overReplicatedBlocks + file.corruptReplicas === 0,
      ),
    );
  }

  async digestOf(path: string, fs = this.fs) {
    return digest(await buffer(fs.read(path)));
  }

  /** For each block, the nodes that the NameNode lists. */
  async holders(path: string) {
    return (await this.fs.blockLocations(path)).map(({ replicas }) => replicas.map(({ node }) => node));
  }

  async replicaFiles(nodes = this.nodes, stage = "stored") {
    const folders = nodes.map((node) => join(this.folder, node, stage));
    const lists = folders.map(async (folder) => (await readdir(folder)).map((name) => join(folder, name)));
    return (await Promise.all(lists)).flat().sort();
  }

  #environment(name: string) {
    const note = (level: string) => (fields: object, message: string) =>
      void this.logged.push({ level, text: `${message} ${JSON.stringify(fields)}` });
    const checkConnected = () => {
      if (this.cutOff.has(name) || this.cutOff.has("namenode")) throw new RpcError("TIMEOUT", "No answer.");
    };
    const transport: Transport = {
      request: async (...call) => {
        checkConnected();
        const reply = await this.transport.request(...call);
        checkConnected();
        return reply;
      },
      listen: (address, handler) => this.transport.listen(address, handler),
      close: async () => {},
    };
    const log = { info: note("info"), warn: note("warn"), error: note("error") };
    return { transport, streams: this.streams, clock: this.clock, log };
  }

  async #close() {
    this.#closing.abort();
    await this.killAll();
    await this.transport.close();
    await this.streams.close();
  }
}
