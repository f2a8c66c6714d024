import type { Clock } from "@tusker/rpc";
import type { Random } from "../random.js";
import type { Network } from "../transfer/pipeline.js";
import type { NameNodeClient } from "./name-node-client.js";

const AVOID_MS = 30_000;

/** Where a client runs, if that is on one of the cluster's nodes. */
export interface Locality {
  readonly node: string;
  readonly rack?: string | undefined;
  /** The folder of this node's DataNode. With it, replicas on this node are read straight from disk. */
  readonly dataFolder?: string | undefined;
}

export interface ClientContext extends Network {
  readonly nameNode: NameNodeClient;
  readonly random: Random;
  readonly local?: Locality | undefined;
  readonly readStallMs: number;
  readonly writeStallMs: number;
  readonly failures: RecentFailures;
}

/** Endpoints that have just failed this client, which the NameNode may not know of yet. */
export class RecentFailures {
  readonly #clock: Clock;
  readonly #failedMs = new Map<string, number>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  add(endpoint: string): void {
    this.#failedMs.set(endpoint, this.#clock.now());
  }

  endpoints(): string[] {
    for (const [endpoint, failedMs] of this.#failedMs) {
      if (this.#clock.now() - failedMs > AVOID_MS) this.#failedMs.delete(endpoint);
    }
    return [...this.#failedMs.keys()];
  }
}
