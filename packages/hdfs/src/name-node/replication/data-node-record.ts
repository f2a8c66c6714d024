import type { NodeAddress, ReplicaKey, Space } from "../../generated/common.js";
import type { CopyOrder, Orders } from "../../generated/daemons.js";
import type { NodeState } from "../../generated/name_node.js";

/** A heartbeat is held for up to a tick, so two ticks of silence are normal. */
const STALE_TICKS = 3;
// What one heartbeat's reply may carry.
const BLOCK_ORDERS_MAX = 1000;
const COPY_ORDERS_MAX = 20;

/** What the NameNode knows of one DataNode. */
export class DataNodeRecord {
  readonly name: string;
  rack = "";
  endpoint = "";
  runId = "";
  /** Empty unless it is registered. */
  sessionId = "";
  state: NodeState = "DEAD";
  isDecommissioning = false;
  space: Space = { totalBytes: 0, usedBytes: 0, freeBytes: 0 };
  silentTicks = 0;
  /** Why it was last turned away, if it has not registered since. */
  refusal = "";
  /** Whether the session's full report is still arriving. */
  isReporting = false;
  /** The blocks confirmed so far by a full report that is to replace an earlier one. */
  confirmedIds: Set<number> | undefined;
  /** Blocks that it has been told to delete. Until it says it has, reports of them are out of date. */
  readonly deletingIds = new Set<number>();
  copiesOut = 0;
  #deletions: ReplicaKey[] = [];
  #copies: CopyOrder[] = [];
  readonly #verifyIds = new Set<number>();
  readonly #onOrder: (node: DataNodeRecord) => void;

  constructor(name: string, onOrder: (node: DataNodeRecord) => void) {
    this.name = name;
    this.#onOrder = onOrder;
  }

  get address(): NodeAddress {
    return { node: this.name, rack: this.rack, endpoint: this.endpoint };
  }

  get totalBytes(): number {
    return this.space.totalBytes;
  }

  get freeBytes(): number {
    return this.space.freeBytes;
  }

  /** Not yet dead, but best not relied on. */
  get isStale(): boolean {
    return this.silentTicks >= STALE_TICKS;
  }

  get hasOrders(): boolean {
    return this.#deletions.length + this.#copies.length + this.#verifyIds.size > 0;
  }

  orderDeletion(replica: ReplicaKey): void {
    this.#deletions.push(replica);
    this.#onOrder(this);
  }

  orderCopy(order: CopyOrder): void {
    this.#copies.push(order);
    this.#onOrder(this);
  }

  orderVerification(blockId: number): void {
    // A reader who is not heard now will complain again.
    if (this.#verifyIds.size < BLOCK_ORDERS_MAX) this.#verifyIds.add(blockId);
    this.#onOrder(this);
  }

  takeOrders(): Orders {
    const verifyIds = [...this.#verifyIds];
    this.#verifyIds.clear();
    return {
      deletions: this.#deletions.splice(-BLOCK_ORDERS_MAX),
      copies: this.#copies.splice(0, COPY_ORDERS_MAX),
      verifyIds,
    };
  }

  /** The next session's full report shows whatever is still to be done. */
  endSession(): void {
    this.sessionId = "";
    this.isReporting = false;
    this.confirmedIds = undefined;
    this.deletingIds.clear();
    this.#deletions = [];
    this.#copies = [];
    this.#verifyIds.clear();
  }
}
