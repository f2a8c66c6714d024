import type { DataNodeRecord } from "../replication/data-node-record.js";
import type { File } from "./inodes.js";

/** Once committed, a block's bytes never change. Truncating only lowers its length. */
export class Block {
  readonly id: number;
  readonly file: File;
  stamp: number;
  /** 0 while it is in progress. */
  length: number;
  // Three fields take less than half the memory of an array of three.
  #first: DataNodeRecord | undefined;
  #second: DataNodeRecord | undefined;
  #third: DataNodeRecord | undefined;
  #others: DataNodeRecord[] | undefined;

  constructor(id: number, file: File, stamp: number, length: number) {
    this.id = id;
    this.file = file;
    this.stamp = stamp;
    this.length = length;
  }

  get isInProgress(): boolean {
    return this.length === 0;
  }

  /** The nodes with a good replica; while in progress, all that may hold any of it. Learnt, not journalled. */
  get holders(): DataNodeRecord[] {
    if (!this.#first) return [];
    if (!this.#second) return [this.#first];
    if (!this.#third) return [this.#first, this.#second];
    const firstThree = [this.#first, this.#second, this.#third];
    return this.#others ? firstThree.concat(this.#others) : firstThree;
  }

  set holders(nodes: readonly DataNodeRecord[]) {
    this.#first = nodes[0];
    this.#second = nodes[1];
    this.#third = nodes[2];
    this.#others = nodes.length > 3 ? nodes.slice(3) : undefined;
  }

  /** The holders that count towards its replication: those that are not being decommissioned. */
  get holdersInService(): DataNodeRecord[] {
    return this.holders.filter((node) => !node.isDecommissioning);
  }

  isOn(node: DataNodeRecord): boolean {
    return (
      this.#first === node || this.#second === node || this.#third === node || !!this.#others?.includes(node)
    );
  }

  addHolder(node: DataNodeRecord): void {
    if (!this.isOn(node)) this.holders = [...this.holders, node];
  }

  removeHolder(node: DataNodeRecord): void {
    this.holders = this.holders.filter((holder) => holder !== node);
  }
}
