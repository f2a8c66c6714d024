import { type QueueUse, SortedSet } from "@tusker/mapreduce-core/scheduler";
import type { QueueLoad } from "./queue-load.js";
import type { QueueTree } from "./queue-tree.js";

/**
 * Each queue's share: what it would hold if every slot were dealt out afresh, in the order that
 * ranks the queues. Using that same order, rather than solving for fractional shares, is what ends
 * preemption: a freed slot always goes to a queue below its share, never back to one at or above it.
 */
export function sharesOf({ root, slots }: QueueTree): Map<QueueLoad, number> {
  const shares = new Map([[root, Math.min(slots, root.demand)]]);
  for (const [parent, share] of shares) {
    for (const hand of deal(share, [...parent.children])) shares.set(hand.load, hand.slots);
  }
  return shares;
}

export function queueUses(tree: QueueTree): QueueUse[] {
  return [...sharesOf(tree)]
    .filter(([load]) => load !== tree.root)
    .map(([{ queue, running, demand, bounds }, share]) => ({
      name: queue.name,
      parent: queue.parent?.name,
      running,
      demand,
      share,
      guarantee: bounds.guarantee,
      ceiling: Number.isFinite(bounds.ceiling) ? bounds.ceiling : undefined,
    }));
}

interface Hand {
  readonly load: QueueLoad;
  slots: number;
}

function deal(slots: number, siblings: readonly QueueLoad[]): Hand[] {
  const demand = siblings.reduce((sum, load) => sum + load.demand, 0);
  if (demand <= slots) return siblings.map((load) => ({ load, slots: load.demand }));

  const hands = siblings.map((load) => ({ load, slots: 0 }));
  const line = new SortedSet<Hand>((a, b) => a.load.compare(a.slots, b.load, b.slots));
  for (const hand of hands) if (hand.load.demand > 0) line.place(hand);
  for (let left = slots; left > 0; ) {
    const [next] = line;
    const hand = next!;
    const dealt = line.size === 1 ? left : 1;
    hand.slots += dealt;
    left -= dealt;
    if (hand.slots < hand.load.demand) line.place(hand);
    else line.delete(hand);
  }
  return hands;
}
