import { RpcError } from "@tusker/rpc";
import { SESSION_ENDED } from "../../errors.js";
import type { NodeState } from "../../generated/name_node.js";
import type { Namespace } from "../namespace/namespace.js";
import { DataNodeRecord } from "./data-node-record.js";
import { countRacks } from "./placement.js";

/** A longer pipeline is slow and easily broken. Further replicas are copied once the block is committed. */
export const PIPELINE_NODES_MAX = 16;

/** Which DataNodes there are, and which of them are alive. */
export class Membership {
  /** Nodes that have been given orders since this was last cleared. */
  readonly ordered = new Set<DataNodeRecord>();
  readonly #nodes = new Map<string, DataNodeRecord>();
  readonly #deadAfterTicks: number;
  #live: DataNodeRecord[] = [];
  #inService: DataNodeRecord[] = [];
  /** All but those that were decommissioned and have stopped. */
  #expected = 0;
  #racks = 0;
  #awaited = 0;
  #settlingTicks = 0;

  constructor({ liveNodes, decommissioningNodes }: Namespace, deadAfterTicks: number) {
    this.#deadAfterTicks = deadAfterTicks;
    for (const name of liveNodes) this.setState(this.record(name), "AWAITED");
    for (const name of decommissioningNodes) this.setDecommissioning(this.record(name), true);
  }

  get live(): readonly DataNodeRecord[] {
    return this.#live;
  }

  /** The live nodes that may be given replicas. */
  get inService(): readonly DataNodeRecord[] {
    return this.#inService;
  }

  /** Of the nodes in service. */
  get racks(): number {
    return this.#racks;
  }

  get isAwaitingNodes(): boolean {
    return this.#awaited > 0;
  }

  /** Whether a replica that is not known of can be taken for lost. */
  get isSettled(): boolean {
    return !this.isAwaitingNodes && this.#settlingTicks === 0;
  }

  all(): DataNodeRecord[] {
    return [...this.#nodes.values()];
  }

  find(name: string): DataNodeRecord | undefined {
    return this.#nodes.get(name);
  }

  /** A node not heard of before starts as dead. */
  record(name: string): DataNodeRecord {
    const node = this.#nodes.get(name) ?? new DataNodeRecord(name, (node) => this.ordered.add(node));
    this.#nodes.set(name, node);
    return node;
  }

  inSession({ node: name, sessionId }: { node: string; sessionId: string }): DataNodeRecord {
    const node = this.#nodes.get(name);
    if (node && sessionId && node.sessionId === sessionId) return node;
    throw new RpcError(
      SESSION_ENDED,
      `The NameNode has restarted or given up on ${name}, which must register again.`,
    );
  }

  setState(node: DataNodeRecord, state: NodeState): void {
    const isDeathOrReturn = state === "DEAD" || (node.state === "DEAD" && node.runId !== "");
    const wasMostlyDead = this.#isMostlyDead();
    node.state = state;
    this.#recount();
    // When most nodes go at once the network is the likelier fault, and they will soon be back, one by one.
    if (this.#live.length === this.#expected) this.#settlingTicks = 0;
    else if (isDeathOrReturn && (wasMostlyDead || this.#isMostlyDead()))
      this.#settlingTicks = this.#deadAfterTicks;
  }

  setDecommissioning(node: DataNodeRecord, isDecommissioning: boolean): void {
    node.isDecommissioning = isDecommissioning;
    this.#recount();
  }

  /** Returns the nodes that have now been silent for too long. */
  tick(): DataNodeRecord[] {
    if (this.#settlingTicks > 0) this.#settlingTicks--;
    return this.all().filter((node) => node.state !== "DEAD" && ++node.silentTicks > this.#deadAfterTicks);
  }

  forgiveSilence(): void {
    for (const node of this.#nodes.values()) node.silentTicks = 0;
  }

  #recount(): void {
    const nodes = this.all();
    this.#live = nodes.filter(({ state }) => state === "LIVE");
    this.#inService = this.#live.filter((node) => !node.isDecommissioning);
    this.#awaited = nodes.filter(({ state }) => state === "AWAITED").length;
    this.#expected = nodes.filter((node) => node.state !== "DEAD" || !node.isDecommissioning).length;
    this.#racks = countRacks(this.#inService);
  }

  #isMostlyDead(): boolean {
    return 2 * (this.#live.length + this.#awaited) < this.#expected;
  }
}
