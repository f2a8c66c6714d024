import type { Priority, TaskKind } from "../generated/job.js";
import type { JobView, Scheduler } from "./scheduler.js";
import { SortedSet } from "./sorted-set.js";

export const TASK_KINDS: readonly TaskKind[] = ["map", "reduce"];

/** Highest first. */
export const PRIORITIES: readonly Priority[] = ["VERY_HIGH", "HIGH", "NORMAL", "LOW", "VERY_LOW"];

/** Highest first. */
export function comparePriority(a: JobView, b: JobView): number {
  return PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority);
}

/** Hadoop's FIFO order: by priority, then oldest first. */
export function compareFifo(a: JobView, b: JobView): number {
  return comparePriority(a, b) || a.submitOrder - b.submitOrder;
}

/**
 * A whole scheduler from one comparison: negative if `a` goes first, and ties go to the older job.
 * It may read only the two jobs, because a job is put in its place only when it changes.
 */
export function orderBy(compare: (a: JobView, b: JobView, kind: TaskKind) => number): Scheduler {
  const line = (kind: TaskKind): SortedSet<JobView> =>
    new SortedSet((a, b) => compare(a, b, kind) || a.submitOrder - b.submitOrder);
  const lines = { map: line("map"), reduce: line("reduce") };

  const update = (job: JobView): void => {
    for (const kind of TASK_KINDS) {
      if (job[kind].waiting > 0) lines[kind].place(job);
      else lines[kind].delete(job);
    }
  };

  return {
    rank: (kind) => lines[kind],
    add: update,
    update,
    remove(job) {
      for (const kind of TASK_KINDS) lines[kind].delete(job);
    },
    explain(job, kind) {
      const line = [...lines[kind]];
      const ahead = line.indexOf(job);
      if (ahead <= 0) return undefined;
      const others = ahead > 1 ? ` and ${ahead - 1} more` : "";
      return `It is in line for a ${kind} slot behind ${line[0]!.id}${others}.`;
    },
  };
}
