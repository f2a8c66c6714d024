import { storedBytes } from "../../transfer/frames.js";
import type { Block } from "../namespace/block.js";
import type { DataNodeRecord } from "./data-node-record.js";

/** Keeps each block's holders in line with what nodes report, and has what belongs to no block deleted. */
export class ReplicaMap {
  readonly #blocks: ReadonlyMap<number, Block>;
  readonly #onChange: (block: Block) => void;
  readonly #damaged = new Map<Block, Set<DataNodeRecord>>();

  constructor(blocks: ReadonlyMap<number, Block>, onChange: (block: Block) => void) {
    this.#blocks = blocks;
    this.#onChange = onChange;
  }

  /** The nodes whose replica is damaged. They are not among the block's holders. */
  damagedOn(block: Block): DataNodeRecord[] {
    return [...(this.#damaged.get(block) ?? [])];
  }

  reportHeld(node: DataNodeRecord, blockId: number, stamp: number, bytes: number): void {
    if (node.deletingIds.has(blockId)) return;
    const block = this.#blocks.get(blockId);
    node.confirmedIds?.add(blockId);
    if (!block) node.orderDeletion({ blockId, stamp });
    else if (block.isInProgress) block.addHolder(node);
    else if (stamp !== block.stamp) node.orderDeletion({ blockId, stamp });
    else if (bytes >= storedBytes(block.length)) this.add(block, node);
    else this.#markDamaged(block, node);
  }

  reportAbsent(node: DataNodeRecord, blockId: number): void {
    node.deletingIds.delete(blockId);
    const block = this.#blocks.get(blockId);
    if (block && !block.isInProgress) this.#forget(block, node);
  }

  /** Ignored for a node that is not registered: its full report will have the replica. */
  add(block: Block, node: DataNodeRecord): void {
    if (!node.sessionId) return;
    node.confirmedIds?.add(block.id);
    this.#unmarkDamaged(block, node);
    block.addHolder(node);
    this.#onChange(block);
  }

  /** The block is whole on `writtenTo`. Whatever other nodes got of it is left over from a broken pipeline. */
  commit(block: Block, writtenTo: readonly DataNodeRecord[]): void {
    for (const node of block.holders) {
      if (!writtenTo.includes(node)) node.orderDeletion({ blockId: block.id, stamp: block.stamp - 1 });
    }
    block.holders = writtenTo.filter(({ sessionId }) => sessionId);
    for (const node of writtenTo) this.add(block, node);
  }

  delete(block: Block, node: DataNodeRecord): void {
    node.deletingIds.add(block.id);
    node.orderDeletion({ blockId: block.id, stamp: block.stamp });
    this.#unmarkDamaged(block, node);
    block.removeHolder(node);
  }

  deleteEverywhere(block: Block): void {
    for (const node of [...block.holders, ...this.damagedOn(block)]) this.delete(block, node);
  }

  /** One pass over all blocks, which spares the memory of a list of blocks for each node. */
  forgetAllOn(node: DataNodeRecord, exceptIds?: ReadonlySet<number>): void {
    for (const block of this.#blocks.values()) {
      if (block.isOn(node) && !exceptIds?.has(block.id)) this.#forget(block, node);
    }
    for (const block of this.#damaged.keys()) if (!exceptIds?.has(block.id)) this.#unmarkDamaged(block, node);
  }

  #forget(block: Block, node: DataNodeRecord): void {
    this.#unmarkDamaged(block, node);
    block.removeHolder(node);
    this.#onChange(block);
  }

  #markDamaged(block: Block, node: DataNodeRecord): void {
    this.#damaged.set(block, (this.#damaged.get(block) ?? new Set<DataNodeRecord>()).add(node));
    block.removeHolder(node);
    this.#onChange(block);
  }

  #unmarkDamaged(block: Block, node: DataNodeRecord): void {
    const nodes = this.#damaged.get(block);
    if (nodes?.delete(node) && nodes.size === 0) this.#damaged.delete(block);
  }
}
