import { type Log, RpcError } from "@tusker/rpc";
import { NAMESPACE_MISMATCH, SAFE_MODE } from "../errors.js";
import type { Block } from "./namespace/block.js";
import type { Namespace } from "./namespace/namespace.js";
import type { Membership } from "./replication/membership.js";

const PATHS_LOGGED_MAX = 20;

/** Keeps a NameNode from changing anything while its picture of the cluster may be wrong. */
export class SafeMode {
  /** Why each DataNode that knows of later blocks than the namespace does was turned away, by name. */
  readonly objections = new Map<string, string>();
  readonly #namespace: Namespace;
  readonly #membership: Membership;
  readonly #log: Log;
  #isStarting = true;

  constructor(namespace: Namespace, membership: Membership, log: Log) {
    this.#namespace = namespace;
    this.#membership = membership;
    this.#log = log;
  }

  get isStarting(): boolean {
    return this.#isStarting;
  }

  /** Empty outside safe mode. */
  get reason(): string {
    const [objection = ""] = this.objections.values();
    if (objection || !this.#isStarting) return objection;
    const awaited = this.#membership.all().filter(({ state }) => state === "AWAITED");
    return `The NameNode is in safe mode, waiting to hear from ${awaited.length} DataNodes, such as ${awaited[0]?.name}.`;
  }

  get isOn(): boolean {
    return this.#isStarting || this.objections.size > 0;
  }

  check(): void {
    if (this.isOn) throw new RpcError(this.objections.size > 0 ? NAMESPACE_MISMATCH : SAFE_MODE, this.reason);
  }

  /** The start is over as soon as every block has been found, or no DataNode is left to wait for. */
  reconsider(): void {
    if (!this.#isStarting) return;
    const { isAwaitingNodes, live } = this.#membership;
    if (isAwaitingNodes && (live.length === 0 || !this.#missingBlocks().next().done)) return;
    this.#isStarting = false;
    const paths = new Set<string>();
    for (const { file } of this.#missingBlocks()) if (paths.add(file.path).size === PATHS_LOGGED_MAX) break;
    if (paths.size === 0) return;
    this.#log.error(
      { paths: [...paths] },
      "Files have blocks with no replica. Start the DataNodes that held them, or delete the files. fsck lists all.",
    );
  }

  *#missingBlocks(): Generator<Block> {
    for (const block of this.#namespace.blocks.values()) {
      if (!block.isInProgress && block.holders.length === 0) yield block;
    }
  }
}
