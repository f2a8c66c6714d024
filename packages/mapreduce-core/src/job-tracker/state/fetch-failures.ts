import type { Job } from "./job.js";
import type { Lifecycle } from "./lifecycle.js";
import type { Attempt } from "./task.js";

/** For how many ticks both trackers must be heard while a fetch keeps failing. A dead one expires instead. */
const PATIENCE_TICKS = 3;

/** Keeps the maps that a running reducer cannot fetch now, each with the tick since which it could not. */
export function noteUnfetched(reducer: Attempt, mapIds: readonly string[]): void {
  const known = reducer.unfetched;
  reducer.unfetched = undefined;
  for (const mapId of mapIds) {
    const map = reducer.task.job.attempts.get(mapId);
    if (map?.task.kind !== "map") continue;
    const { heardTick } = reducer.tracker;
    // A node that was paused gets a fresh start, since it is likely to serve again.
    const isSilent = map.tracker.heardTick <= heardTick - PATIENCE_TICKS;
    reducer.unfetched ??= new Map();
    reducer.unfetched.set(map, isSilent ? heardTick : (known?.get(map) ?? heardTick));
  }
}

/**
 * Decides whose fault the job's failing fetches are. It is the map's if its own node, or most of the
 * reducers' nodes, cannot read the output. It is the reducer's if that alone cannot reach several
 * nodes, or one map in its second place. In doubt, the map runs again elsewhere at no cost to it.
 */
export function judgeFetchFailures(job: Job, lifecycle: Lifecycle): void {
  const complaints = [...job.reduce.attempts]
    .filter((reducer) => reducer.unfetched)
    .map((reducer) => ({ reducer, maps: lastingComplaints(reducer) }));
  if (complaints.length === 0) return;

  const witnesses = new Map<Attempt, Set<string>>();
  for (const { reducer, maps } of complaints) {
    for (const map of maps) witnesses.set(map, (witnesses.get(map) ?? new Set()).add(reducer.tracker.node));
  }
  const quorum = Math.max(2, nodesOf(job.reduce.attempts).length / 2);
  for (const [map, nodes] of witnesses) {
    if (job.outcome || !(nodes.size >= quorum || nodes.has(map.tracker.node))) continue;
    lifecycle.failWinner(map, cannotFetch([...nodes], map));
  }

  for (const { reducer, maps } of complaints) {
    const doubtful = maps.filter((map) => map.isWinner);
    if (!reducer.isActive || doubtful.length === 0) continue;
    const sources = nodesOf(doubtful);
    if (sources.length > 1 || doubtful.some(({ task }) => task.attempts.some((map) => map.wasUnreachable))) {
      const message = `On ${reducer.tracker.node}, it could not fetch map output from ${sources.join(", ")}. Check the network between them.`;
      lifecycle.failRunning(reducer, message);
    } else {
      for (const map of doubtful) lifecycle.moveWinner(map, cannotFetch([reducer.tracker.node], map));
    }
  }
}

function lastingComplaints({ unfetched, tracker }: Attempt): Attempt[] {
  return [...unfetched!]
    .filter(([map, sinceTick]) => {
      const heardTick = Math.min(tracker.heardTick, map.tracker.heardTick);
      return map.isWinner && (map.tracker === tracker || heardTick >= sinceTick + PATIENCE_TICKS);
    })
    .map(([map]) => map);
}

function nodesOf(attempts: Iterable<Attempt>): string[] {
  return [...new Set(Array.from(attempts, ({ tracker }) => tracker.node))];
}

function cannotFetch(nodes: readonly string[], map: Attempt): string {
  return `Reducers on ${nodes.join(", ")} could not fetch its output from ${map.tracker.node}.`;
}
