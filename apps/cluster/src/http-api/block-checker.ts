import type { HdfsFileSystem } from "@tusker/hdfs/client";
import { examine } from "../fsck/fsck.js";
import type { BlockCheck, HdfsHealth } from "./types.js";

const FILES_NAMED_MAX = 100;
const REST_MS_MIN = 5000;
/** So watching costs the NameNode at most a fiftieth of its time, however many files and watchers there are. */
const REST_PER_WORK = 50;

/** HDFS's health, from an `fsck` of everything that all callers share for a while. */
export class BlockChecker {
  readonly #hdfs: HdfsFileSystem;
  #latest: Promise<BlockCheck> | undefined;
  #staleAtMs = 0;

  constructor(hdfs: HdfsFileSystem) {
    this.#hdfs = hdfs;
  }

  async health(): Promise<HdfsHealth> {
    const { safeMode, liveNodes, blocks, space } = await this.#hdfs.clusterStatus();
    if (!safeMode && performance.now() >= this.#staleAtMs) this.#latest = this.#check();
    return { safeMode, liveNodes, blocks, space: space!, check: safeMode ? null : await this.#latest! };
  }

  async #check(): Promise<BlockCheck> {
    const startMs = performance.now();
    this.#staleAtMs = Infinity;
    const report = await examine(this.#hdfs, "/", FILES_NAMED_MAX).catch((error: unknown) => {
      this.#staleAtMs = 0;
      throw error;
    });
    const endMs = performance.now();
    this.#staleAtMs = endMs + Math.max(REST_MS_MIN, REST_PER_WORK * (endMs - startMs));
    const { files, size, missingBlocks, underReplicatedBlocks, corruptReplicas, unhealthyFiles } = report;
    const totals = { files, size, missingBlocks, underReplicatedBlocks, corruptReplicas };
    return { checkedMs: Date.now(), ...totals, unhealthyFiles };
  }
}
