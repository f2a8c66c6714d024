// Which replicas to move so that nodes are equally full, as a function of its arguments alone.
import { countRacks, type Placeable } from "./placement.js";

export interface BalanceNode extends Placeable {
  readonly totalBytes: number;
  readonly freeBytes: number;
}

export interface BalanceBlock<Node> {
  readonly length: number;
  readonly holdersInService: readonly Node[];
}

export interface BalanceRequest<Node, Block> {
  /** Those that take part. */
  readonly nodes: readonly Node[];
  /** All that take up room, whether or not they may move. */
  readonly blocks: readonly Block[];
  readonly mayMove: (block: Block) => boolean;
  /** How far the used share of a node's disk may be from the whole cluster's, from 0 to 1. */
  readonly threshold: number;
  readonly movesMax: number;
}

export interface Move<Node, Block> {
  readonly block: Block;
  readonly from: Node;
  readonly to: Node;
}

export interface BalancePlan<Node, Block> {
  /** How far the furthest node is from the cluster's used share, before the moves. */
  readonly deviation: number;
  /** No block is in two of them, so they can be made in any order. */
  readonly moves: Move<Node, Block>[];
}

/**
 * Moves go from nodes above the average to nodes below it, one of the two being past the threshold. None
 * leaves its target fuller than its source, so planning again and again comes to an end.
 */
export function planMoves<Node extends BalanceNode, Block extends BalanceBlock<Node>>(
  request: BalanceRequest<Node, Block>,
): BalancePlan<Node, Block> {
  const { nodes, blocks, mayMove, threshold, movesMax } = request;
  const loads = new Loads(nodes, blocks);
  const { deviation } = loads;
  const moves: Move<Node, Block>[] = [];
  for (const block of blocks) {
    if (moves.length === movesMax || loads.deviation <= threshold) break;
    const move = chooseMove(block, loads, threshold);
    if (!move || !mayMove(block)) continue;
    moves.push(move);
    loads.shift(block.length, move.from, move.to);
  }
  return { deviation, moves };
}

/** Whether the block would be on as many nodes and as many racks as it is now. */
export function keepsSpread<Node extends Placeable>(holders: readonly Node[], from: Node, to: Node): boolean {
  if (!holders.includes(from) || holders.includes(to)) return false;
  return countRacks(holders.map((node) => (node === from ? to : node))) >= countRacks(holders);
}

function chooseMove<Node extends BalanceNode, Block extends BalanceBlock<Node>>(
  block: Block,
  loads: Loads<Node>,
  threshold: number,
): Move<Node, Block> | undefined {
  const { holdersInService: holders, length } = block;
  const sources = holders.filter((node) => loads.excess(node) > 0);
  for (const from of sources.sort((a, b) => loads.excess(b) - loads.excess(a))) {
    const targetsBelow = loads.excess(from) > threshold ? 0 : -threshold;
    for (const to of loads.emptiestFirst) {
      if (loads.excess(to) >= targetsBelow) break;
      const evensOut = loads.excess(to, length) <= loads.excess(from, -length);
      if (evensOut && loads.hasRoom(to, length) && keepsSpread(holders, from, to)) return { block, from, to };
    }
  }
  return undefined;
}

/** How full the nodes would be after the moves so far. Counted from blocks, as nodes' own figures lag. */
class Loads<Node extends BalanceNode> {
  readonly emptiestFirst: Node[];
  readonly #loads: Map<Node, { usedBytes: number; freeBytes: number }>;
  readonly #averageShare: number;

  constructor(nodes: readonly Node[], blocks: readonly BalanceBlock<Node>[]) {
    this.#loads = new Map(nodes.map((node) => [node, { usedBytes: 0, freeBytes: node.freeBytes }]));
    let usedBytes = 0;
    for (const { holdersInService, length } of blocks) {
      for (const node of holdersInService) {
        const load = this.#loads.get(node);
        if (!load) continue;
        load.usedBytes += length;
        usedBytes += length;
      }
    }
    this.#averageShare = usedBytes / nodes.reduce((sum, node) => sum + node.totalBytes, 0);
    this.emptiestFirst = [...nodes];
    this.#sort();
  }

  get deviation(): number {
    const [emptiest] = this.emptiestFirst;
    return emptiest ? Math.max(this.excess(this.emptiestFirst.at(-1)!), -this.excess(emptiest)) : 0;
  }

  /** The node's used share, with `moreBytes`, less the cluster's. 0 for a node that takes no part. */
  excess(node: Node, moreBytes = 0): number {
    const load = this.#loads.get(node);
    return load ? (load.usedBytes + moreBytes) / node.totalBytes - this.#averageShare : 0;
  }

  hasRoom(node: Node, bytes: number): boolean {
    return this.#loads.get(node)!.freeBytes >= bytes;
  }

  /** The room that this frees is not counted on, since the moves may be made in another order. */
  shift(bytes: number, from: Node, to: Node): void {
    const target = this.#loads.get(to)!;
    target.usedBytes += bytes;
    target.freeBytes -= bytes;
    this.#loads.get(from)!.usedBytes -= bytes;
    this.#sort();
  }

  #sort(): void {
    this.emptiestFirst.sort((a, b) => this.excess(a) - this.excess(b));
  }
}
