import { first } from "../first.js";
import type { Job } from "../state/job.js";
import type { Choice, Round } from "./round.js";

/** A place for a map of a job that has a blacklist: beside its data if one is free, and with no waiting. */
export function choiceAroundBlacklist(round: Round, job: Job): Choice | undefined {
  const pool = round.trackers.pools.map;
  const { byNode, byRack, located } = job.map.backlog;
  for (const tasksNear of [
    (node: string) => byNode.get(node),
    (_: string, rack: string) => byRack.get(rack),
    () => located,
  ]) {
    const choice = pool.search((tracker) => {
      const task = first(tasksNear(tracker.node, tracker.rack));
      return task && !job.blacklist.bars(tracker, pool) ? { task, tracker } : undefined;
    });
    if (choice) return choice;
  }
  return undefined;
}
