import { type Clock, sleep } from "@tusker/rpc";
import type { BalanceProgress } from "../generated/name_node.js";
import type { NameNodeClient } from "./name-node-client.js";

const BALANCE_POLL_MS = 250;

export const BALANCE_DEFAULTS = { threshold: 0.1 };

export interface BalanceOptions {
  /** How far the used share of a node's disk may be from the whole cluster's: 0.1 is ten percentage points. */
  readonly threshold?: number | undefined;
  /** The most that one node sends or receives. Left out, it is the NameNode's `balanceBytesPerSecond`. */
  readonly bytesPerSecond?: number | undefined;
}

/** What an operator does to DataNodes. */
export class HdfsAdmin {
  readonly #nameNode: NameNodeClient;
  readonly #clock: Clock;

  constructor(nameNode: NameNodeClient, clock: Clock) {
    this.#nameNode = nameNode;
    this.#clock = clock;
  }

  /** Has the node's blocks copied away. The file system's `dataNodes` says when it is safe to stop. */
  async decommission(node: string): Promise<void> {
    await this.#nameNode.decommission({ node });
  }

  async recommission(node: string): Promise<void> {
    await this.#nameNode.recommission({ node });
  }

  /** Moves replicas for as long as it is iterated, and yields the totals so far. The last has the outcome. */
  async *balance(options: BalanceOptions = {}): AsyncIterable<BalanceProgress> {
    const { threshold = BALANCE_DEFAULTS.threshold, bytesPerSecond } = options;
    let movedBlocks = 0;
    let movedBytes = 0;
    for (;;) {
      const progress = await this.#nameNode.balance({ threshold, bytesPerSecond });
      movedBlocks += progress.movedBlocks;
      movedBytes += progress.movedBytes;
      yield { ...progress, movedBlocks, movedBytes };
      if (progress.outcome !== "MOVING") return;
      await sleep(this.#clock, BALANCE_POLL_MS);
    }
  }
}
