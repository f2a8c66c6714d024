import { TASK_KINDS } from "../../scheduler/index.js";
import { type Lifecycle, PREEMPTED } from "./lifecycle.js";
import type { Trackers } from "./trackers.js";
import type { Turns } from "./turns.js";

/** Stops the scheduler's victims. Only it knows which of its claims an idle slot could meet instead. */
export function preempt(turns: Turns, { pools }: Trackers, lifecycle: Lifecycle): void {
  for (const kind of TASK_KINDS) {
    const pool = pools[kind];
    for (const victim of turns.victims(kind, pool.free + pool.vacating)) {
      lifecycle.stop(victim, PREEMPTED);
      pool.reclaimed++;
    }
  }
}

/** Takes slots from reducers that only wait for maps, for jobs whose reducers have all they need. */
export function evictIdleReducers(turns: Turns, { pools }: Trackers, lifecycle: Lifecycle): void {
  if (pools.reduce.free > 0) return;
  let needed = -pools.reduce.vacating;
  turns.search("reduce", (job) => {
    if (job.map.complete) needed += job.reduce.waiting;
    return undefined;
  });
  if (needed <= 0) return;

  const youngestFirst = [...turns.jobs]
    .filter((job) => !job.map.complete)
    .flatMap((job) => [...job.reduce.attempts].filter((attempt) => attempt.idle))
    .sort((a, b) => b.startedMs - a.startedMs);
  for (const attempt of youngestFirst.slice(0, needed)) {
    const { job } = attempt.task;
    // Or the job would take the slot straight back.
    job.reduce.mapsNeeded = job.map.total;
    lifecycle.stop(attempt, "It was waiting for maps, and gave its slot to another job.");
  }
}
