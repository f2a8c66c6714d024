import type { CopyResult } from "../../generated/daemons.js";
import type { Random } from "../../random.js";
import type { Block } from "../namespace/block.js";
import type { DataNodeRecord } from "./data-node-record.js";
import { type Membership, PIPELINE_NODES_MAX } from "./membership.js";
import { chooseSurplus, chooseTargets, isOnOneRack } from "./placement.js";
import { ReplicaMap } from "./replica-map.js";

/** Bounds the share of the cluster's disks and network that repairs take. */
const COPIES_PER_LIVE_NODE = 2;
/** Bounds the time that one event spends on repairs. */
const BLOCKS_PER_PLAN_MAX = 10_000;

interface Copy {
  readonly block: Block;
  readonly source: DataNodeRecord;
  readonly targets: readonly DataNodeRecord[];
  /** Set if the copy is the first half of a move. */
  readonly moveEnded?: (stored: boolean) => void;
}

type Need = "copy" | "spread" | "trim" | "cleanUp";

/** Decides which replicas to copy and which to delete, so that each block has its due. */
export class Repairs {
  readonly replicas: ReplicaMap;
  readonly #blocks: ReadonlyMap<number, Block>;
  readonly #membership: Membership;
  readonly #random: Random;
  /** Blocks that are down to one replica go first. */
  readonly #urgent = new Set<Block>();
  readonly #routine = new Set<Block>();
  /** Blocks whose repair failed or was not possible, until the next tick. */
  readonly #deferred = new Set<Block>();
  readonly #copies = new Map<number, Copy>();
  readonly #copying = new Set<Block>();
  /** Apart from `#copying`, since a move may be slow, and a repair must not wait for it. */
  readonly #moving = new Set<Block>();
  #copiesOrdered = 0;
  #mustReviewAll = true;

  constructor(blocks: ReadonlyMap<number, Block>, membership: Membership, random: Random) {
    this.replicas = new ReplicaMap(blocks, (block) => this.review(block));
    this.#blocks = blocks;
    this.#membership = membership;
    this.#random = random;
  }

  get isCopying(): boolean {
    return this.#copying.size > 0;
  }

  /** Whether the block has just its due, and nothing is being done to it. */
  isAtRest(block: Block): boolean {
    return (
      this.#blocks.has(block.id) &&
      !block.isInProgress &&
      block.holdersInService.length === block.file.traits.replication &&
      this.replicas.damagedOn(block).length === 0 &&
      !this.#copying.has(block) &&
      !this.#moving.has(block) &&
      !this.#needOf(block)
    );
  }

  /** `moveEnded` gets to choose the replica that goes, before the block is trimmed. */
  copyForMove(
    block: Block,
    source: DataNodeRecord,
    target: DataNodeRecord,
    bytesPerSecond: number,
    moveEnded: (stored: boolean) => void,
  ): void {
    this.#moving.add(block);
    this.#order({ block, source, targets: [target], moveEnded }, bytesPerSecond);
  }

  review(block: Block): void {
    if (this.#mustReviewAll || !this.#needOf(block)) return;
    (block.holders.length === 1 ? this.#urgent : this.#routine).add(block);
  }

  /** For when the set of nodes changes. Put off until the next plan. */
  reviewAll(): void {
    this.#mustReviewAll = true;
  }

  tick(): void {
    for (const block of this.#deferred) this.review(block);
    this.#deferred.clear();
  }

  /** Gives orders for as many repairs as may run at once. */
  plan(): void {
    if (this.#mustReviewAll) {
      this.#mustReviewAll = false;
      for (const block of this.#blocks.values()) this.review(block);
    }
    let room = BLOCKS_PER_PLAN_MAX;
    for (const queue of [this.#urgent, this.#routine]) {
      for (const block of queue) {
        if (room-- === 0 || this.#copies.size >= COPIES_PER_LIVE_NODE * this.#membership.live.length) return;
        queue.delete(block);
        this.#repair(block);
      }
    }
  }

  endCopy({ copyId, stored }: CopyResult): void {
    const copy = this.#copies.get(copyId);
    if (!copy) return;
    const { block, source, targets, moveEnded } = copy;
    // If the block has been deleted meanwhile, the targets' own reports get their replicas deleted.
    if (stored && this.#blocks.has(block.id)) for (const target of targets) this.replicas.add(block, target);
    this.#copies.delete(copyId);
    (moveEnded ? this.#moving : this.#copying).delete(block);
    source.copiesOut--;
    moveEnded?.(stored);
    if (stored) this.review(block);
    else this.#deferred.add(block);
  }

  endCopiesFrom(node: DataNodeRecord): void {
    for (const [copyId, { source }] of this.#copies)
      if (source === node) this.endCopy({ copyId, stored: false });
  }

  #needOf(block: Block): Need | undefined {
    const holders = block.holdersInService;
    const { replication } = block.file.traits;
    const { inService, racks } = this.#membership;
    if (block.isInProgress || block.holders.length === 0 || this.#copying.has(block)) return undefined;
    if (holders.length > replication) return this.#moving.has(block) ? undefined : "trim";
    if (holders.length < Math.min(replication, inService.length)) return "copy";
    if (replication > 1 && racks > 1 && isOnOneRack(holders)) return "spread";
    // Only now: until there are enough good replicas, a damaged one may hold the last copy of some frame.
    return this.replicas.damagedOn(block).length > 0 ? "cleanUp" : undefined;
  }

  #repair(block: Block): void {
    const holders = block.holdersInService;
    switch (this.#needOf(block)) {
      case "copy":
        this.#copy(block, block.file.traits.replication, () => true);
        break;
      case "spread":
        this.#copy(block, holders.length + 1, ({ rack }) => rack !== holders[0]!.rack);
        break;
      case "trim":
        this.replicas.delete(block, holders.find(({ isStale }) => isStale) ?? chooseSurplus(holders));
        this.review(block);
        break;
      case "cleanUp":
        for (const node of this.replicas.damagedOn(block)) this.replicas.delete(block, node);
    }
  }

  #copy(block: Block, replication: number, isWanted: (node: DataNodeRecord) => boolean): void {
    const { holdersInService: holders, id: blockId, length } = block;
    const [source] = block.holders
      .filter(({ isStale }) => !isStale)
      .sort((a, b) => a.copiesOut - b.copiesOut);
    const targets = chooseTargets({
      candidates: this.#membership.inService.filter(
        (node) =>
          isWanted(node) && !node.isStale && node.freeBytes >= length && !node.deletingIds.has(blockId),
      ),
      racks: this.#membership.racks,
      replication: Math.min(replication, holders.length + PIPELINE_NODES_MAX),
      holders,
      random: this.#random,
    });
    if (!source || targets.length === 0) {
      this.#deferred.add(block);
      return;
    }
    this.#copying.add(block);
    this.#order({ block, source, targets }, 0);
  }

  #order(copy: Copy, bytesPerSecond: number): void {
    const { block, source, targets } = copy;
    const copyId = ++this.#copiesOrdered;
    this.#copies.set(copyId, copy);
    source.copiesOut++;
    const replica = { blockId: block.id, stamp: block.stamp };
    source.orderCopy({ copyId, replica, targets: targets.map(({ address }) => address), bytesPerSecond });
  }
}
