import { RpcError } from "@tusker/rpc";
import type { Environment } from "../environment.js";
import { NAMESPACE_MISMATCH, SAFE_MODE } from "../errors.js";
import type { Block } from "./namespace/block.js";
import type { Namespace } from "./namespace/namespace.js";
import type { Membership } from "./replication/membership.js";

const PATHS_LOGGED_MAX = 20;
/** Time enough for every DataNode that is running to find a new NameNode. */
const GATHERING_MS = 1000;

/** Keeps a NameNode from changing anything while its picture of the cluster may be wrong. */
export class SafeMode {
  /** Why each DataNode that knows of later blocks than the namespace does was turned away, by name. */
  readonly objections = new Map<string, string>();
  readonly #namespace: Namespace;
  readonly #membership: Membership;
  readonly #environment: Environment;
  #gatheredMs = Infinity;
  #isStarting = true;

  constructor(namespace: Namespace, membership: Membership, environment: Environment) {
    this.#namespace = namespace;
    this.#membership = membership;
    this.#environment = environment;
  }

  get isStarting(): boolean {
    return this.#isStarting;
  }

  /** Empty outside safe mode. */
  get reason(): string {
    const [objection = ""] = this.objections.values();
    return objection || !this.#isStarting ? objection : this.#waitingReason();
  }

  get isOn(): boolean {
    return this.#isStarting || this.objections.size > 0;
  }

  check(): void {
    if (this.isOn) throw new RpcError(this.objections.size > 0 ? NAMESPACE_MISMATCH : SAFE_MODE, this.reason);
  }

  /** For an answer that would be wrong if a DataNode that has yet to report is alive. */
  checkAllReported(): void {
    if (!this.#membership.isAwaitingNodes) return;
    this.check();
    throw new RpcError(SAFE_MODE, this.#waitingReason());
  }

  /** For an answer that would only be poorer, and is not worth waiting for a dead node to expire. */
  checkGathered(): void {
    if (this.#environment.clock.now() < this.#gatheredMs) this.checkAllReported();
  }

  /** The start is over as soon as every block has been found, or no DataNode is left to wait for. */
  reconsider(): void {
    if (!this.#isStarting) return;
    const { isAwaitingNodes, live } = this.#membership;
    if (isAwaitingNodes && (live.length === 0 || !this.#missingBlocks().next().done)) return;
    this.#isStarting = false;
    this.#gatheredMs = this.#environment.clock.now() + GATHERING_MS;
    const paths = new Set<string>();
    for (const { file } of this.#missingBlocks()) if (paths.add(file.path).size === PATHS_LOGGED_MAX) break;
    if (paths.size === 0) return;
    this.#environment.log.error(
      { paths: [...paths] },
      "Files have blocks with no replica. Start the DataNodes that held them, or delete the files. fsck lists all.",
    );
  }

  #waitingReason(): string {
    const awaited = this.#membership.all().filter(({ state }) => state === "AWAITED");
    return `The NameNode is in safe mode, waiting to hear from ${awaited.length} DataNodes, such as ${awaited[0]?.name}.`;
  }

  *#missingBlocks(): Generator<Block> {
    for (const block of this.#namespace.blocks.values()) {
      if (!block.isInProgress && block.holders.length === 0) yield block;
    }
  }
}
