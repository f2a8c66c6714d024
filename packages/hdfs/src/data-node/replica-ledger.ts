import type { CopyResult, ReplicaReport } from "../generated/daemons.js";
import type { StoredReplica } from "./volume.js";

const REPORT_REPLICAS_MAX = 10_000;

export type ReportPage = Omit<ReplicaReport, "node" | "sessionId">;

/** What a DataNode has stored, and how much of that the NameNode has yet to hear. No I/O. */
export class ReplicaLedger {
  readonly #replicas = new Map<number, StoredReplica>();
  readonly #damaged = new WeakSet<StoredReplica>();
  #unreportedIds = new Set<number>();
  #copyResults: CopyResult[] = [];
  #usedBytes = 0;

  get usedBytes(): number {
    return this.#usedBytes;
  }

  get highestStamp(): number {
    let highest = 0;
    for (const { stamp } of this.#replicas.values()) highest = Math.max(highest, stamp);
    return highest;
  }

  get hasNews(): boolean {
    return this.#unreportedIds.size > 0 || this.#copyResults.length > 0;
  }

  get(blockId: number): StoredReplica | undefined {
    return this.#replicas.get(blockId);
  }

  /** In ascending order. */
  idsAfter(blockId: number): Float64Array {
    return Float64Array.from(this.#replicas.keys())
      .filter((id) => id > blockId)
      .sort();
  }

  add(replica: StoredReplica): void {
    this.remove(replica.blockId);
    this.#replicas.set(replica.blockId, replica);
    this.#usedBytes += replica.storedBytes;
  }

  /** Reported even if there was no such replica: the NameNode waits to hear that a deletion is done. */
  remove(blockId: number): void {
    this.#usedBytes -= this.#replicas.get(blockId)?.storedBytes ?? 0;
    this.#replicas.delete(blockId);
    this.#unreportedIds.add(blockId);
  }

  markDamaged(replica: StoredReplica): void {
    this.#damaged.add(replica);
    this.#unreportedIds.add(replica.blockId);
  }

  addCopyResult(result: CopyResult): void {
    this.#copyResults.push(result);
  }

  /** For a new session, which starts from nothing. */
  reportAllAgain(): void {
    this.#unreportedIds = new Set(this.#replicas.keys());
    this.#copyResults = [];
  }

  takeReport(): ReportPage {
    const held: number[] = [];
    const absentIds: number[] = [];
    let room = REPORT_REPLICAS_MAX;
    for (const blockId of this.#unreportedIds) {
      if (room-- === 0) break;
      this.#unreportedIds.delete(blockId);
      const replica = this.#replicas.get(blockId);
      if (replica) held.push(blockId, replica.stamp, this.#damaged.has(replica) ? 0 : replica.storedBytes);
      else absentIds.push(blockId);
    }
    return { held, absentIds, copies: this.#copyResults.splice(0), more: this.#unreportedIds.size > 0 };
  }
}
