import type { AttemptView, TaskKind } from "@tusker/mapreduce-core/scheduler";
import { lineage } from "./policy.js";
import type { QueueLoad } from "./queue-load.js";
import type { QueueTree } from "./queue-tree.js";
import { sharesOf } from "./shares.js";
import type { StarvationClocks } from "./starvation.js";

interface Candidate {
  readonly attempt: AttemptView;
  /** The queues that lose a slot if it goes. */
  readonly losers: readonly QueueLoad[];
}

/**
 * The attempts that starved queues claim: the newest, which waste least, and only from queues that
 * stay at or above their share. A queue that has its share settles its children's claims among them.
 */
export function chooseVictims(
  tree: QueueTree,
  clocks: StarvationClocks,
  nowMs: number,
  idleSlots: number,
): AttemptView[] {
  const shares = sharesOf(tree);
  const surplus = new Map([...shares].map(([load, share]) => [load, load.running - share]));
  const victims = new Set<AttemptView>();
  let idle = idleSlots;

  /** Meets a claim from idle slots, as far as the ceilings over it allow, and returns what is left of it. */
  function takeIdle(parent: QueueLoad, count: number): number {
    const headroom = Math.min(...lineage(parent).map(({ bounds, running }) => bounds.ceiling - running));
    const taken = Math.max(0, Math.min(count, idle, headroom));
    idle -= taken;
    return count - taken;
  }

  function takeWithin(parent: QueueLoad, count: number): void {
    if (count === 0) return;
    const hasSurplus = (load: QueueLoad): boolean => surplus.get(load)! > 0;
    const newestFirst = [...candidates(parent, [], tree.kind, hasSurplus)]
      .reverse()
      .sort((a, b) => b.attempt.startedMs - a.attempt.startedMs);
    const goal = victims.size + count;
    for (const { attempt, losers } of newestFirst) {
      if (victims.has(attempt) || !losers.every(hasSurplus)) continue;
      for (const load of losers) surplus.set(load, surplus.get(load)! - 1);
      if (victims.add(attempt).size === goal) return;
    }
  }

  /** Meets the claims that belong inside `load`, and returns how many slots must come from outside. */
  function settle(load: QueueLoad): number {
    const fromChildren = [...load.children].reduce((sum, child) => sum + settle(child), 0);
    const claim = Math.max(fromChildren, clocks.claim(load, shares.get(load)!, nowMs));
    const shortfall = load.parent ? Math.max(0, -surplus.get(load)!) : 0;
    if (claim > shortfall) takeWithin(load, takeIdle(load, claim - shortfall));
    return Math.min(claim, shortfall);
  }

  settle(tree.root);
  return [...victims];
}

function* candidates(
  load: QueueLoad,
  losers: readonly QueueLoad[],
  kind: TaskKind,
  hasSurplus: (load: QueueLoad) => boolean,
): Generator<Candidate> {
  for (const child of load.children) {
    if (hasSurplus(child)) yield* candidates(child, [...losers, child], kind, hasSurplus);
  }
  if (!load.queue.preemption.preemptible) return;
  for (const job of load.jobs.all()) {
    for (const attempt of job[kind].attempts) yield { attempt, losers };
  }
}
