import { RpcError } from "@tusker/rpc";
import { INVALID_ARGUMENT } from "../errors.js";
import type { BalanceOutcome, BalanceProgress, BalanceRequest } from "../generated/name_node.js";
import type { Core } from "./core.js";
import type { Block } from "./namespace/block.js";
import { keepsSpread, type Move, planMoves } from "./replication/balance-plan.js";
import type { DataNodeRecord } from "./replication/data-node-record.js";
import { checkBandwidth } from "./settings.js";

/** A plan takes a pass over all blocks, so it should last a while. */
const MOVES_PER_PLAN_MAX = 1000;
/** No move begins once the operator has not asked for this long. */
const ABANDONED_AFTER_MS = 5000;

type ReplicaMove = Move<DataNodeRecord, Block>;

/**
 * Carries out plans for as long as a client keeps asking. Nothing is journalled: a move is a copy and then a
 * deletion, so all that a fail-over can leave is a surplus replica, which is trimmed like any other.
 */
export class Balancer {
  readonly #core: Core;
  #waiting: ReplicaMove[] = [];
  /** A node is in one move at a time, which makes the limit on a move a limit on the node. */
  readonly #busy = new Set<DataNodeRecord>();
  #mayAdvance = false;
  #askedMs = 0;
  #bytesPerSecond = 0;
  #deviation = 0;
  /** Of the present plan. */
  #tally = { moved: 0, failed: 0 };
  #untold = { movedBlocks: 0, movedBytes: 0 };

  constructor(core: Core) {
    this.#core = core;
  }

  balance(request: BalanceRequest): BalanceProgress {
    const { safeMode, settings } = this.#core;
    const { threshold, bytesPerSecond = settings.balanceBytesPerSecond } = request;
    if (!(threshold > 0 && threshold <= 1)) {
      throw new RpcError(INVALID_ARGUMENT, `A threshold must be above 0 and at most 1, not ${threshold}.`);
    }
    checkBandwidth(bytesPerSecond);
    safeMode.check();
    if (this.#isAbandoned) this.#startAfresh();
    this.#askedMs = settings.clock.now();
    this.#bytesPerSecond = bytesPerSecond;
    const isUnderWay = this.#waiting.length + this.#busy.size > 0;
    const outcome = isUnderWay ? "MOVING" : this.#plan(threshold);
    const progress = { outcome, deviation: this.#deviation, ...this.#untold };
    this.#untold = { movedBlocks: 0, movedBytes: 0 };
    return progress;
  }

  /** Begins the moves whose nodes are free. */
  advance(): void {
    if (!this.#mayAdvance) return;
    this.#mayAdvance = false;
    if (this.#isAbandoned) return;
    for (const move of this.#waiting.splice(0)) {
      if (this.#busy.has(move.from) || this.#busy.has(move.to)) this.#waiting.push(move);
      else if (this.#isStillSound(move)) this.#begin(move);
    }
  }

  get #isAbandoned(): boolean {
    return this.#core.settings.clock.now() - this.#askedMs > ABANDONED_AFTER_MS;
  }

  #startAfresh(): void {
    this.#waiting = [];
    this.#tally = { moved: 0, failed: 0 };
    this.#untold = { movedBlocks: 0, movedBytes: 0 };
  }

  #plan(threshold: number): BalanceOutcome {
    const { namespace, membership, repairs } = this.#core;
    const { moved, failed } = this.#tally;
    this.#tally = { moved: 0, failed: 0 };
    if (failed > 0 && moved === 0) return "FAILING";
    // Repairs come first, and change what there is to do.
    if (!membership.isSettled || repairs.isCopying) return "MOVING";
    const { deviation, moves } = planMoves({
      nodes: membership.inService.filter((node) => takesPart(node)),
      blocks: [...namespace.blocks.values()],
      mayMove: (block) => repairs.isAtRest(block),
      threshold,
      movesMax: MOVES_PER_PLAN_MAX,
    });
    this.#deviation = deviation;
    this.#waiting = moves;
    this.#mayAdvance = true;
    if (moves.length > 0) return "MOVING";
    return deviation <= threshold ? "BALANCED" : "STUCK";
  }

  #isStillSound({ block, from, to }: ReplicaMove): boolean {
    return (
      takesPart(from) &&
      takesPart(to) &&
      !to.deletingIds.has(block.id) &&
      this.#core.repairs.isAtRest(block) &&
      keepsSpread(block.holdersInService, from, to)
    );
  }

  #begin(move: ReplicaMove): void {
    const { block, from, to } = move;
    this.#busy.add(from).add(to);
    this.#core.repairs.copyForMove(block, from, to, this.#bytesPerSecond, (stored) =>
      this.#end(move, stored),
    );
  }

  #end({ block, from, to }: ReplicaMove, stored: boolean): void {
    this.#busy.delete(from);
    this.#busy.delete(to);
    this.#mayAdvance = true;
    this.#tally[stored ? "moved" : "failed"]++;
    // Much may have happened during the copy. If the source has to stay for now, repairs take over.
    const others = block.holders.filter((node) => node !== to && takesPart(node));
    const isReplaced = block.isOn(to) && takesPart(to) && keepsSpread(others, from, to);
    if (!stored || !isReplaced || others.length < block.file.traits.replication) return;
    this.#core.replicas.delete(block, from);
    this.#untold.movedBlocks++;
    this.#untold.movedBytes += block.length;
  }
}

function takesPart(node: DataNodeRecord): boolean {
  return node.state === "LIVE" && !node.isDecommissioning && !node.isStale && node.totalBytes > 0;
}
