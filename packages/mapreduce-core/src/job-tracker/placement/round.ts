import { first } from "../first.js";
import type { Phase } from "../state/job.js";
import type { Lifecycle } from "../state/lifecycle.js";
import { suitsBackups } from "../state/speculation.js";
import type { Attempt, Task } from "../state/task.js";
import type { Tracker } from "../state/tracker.js";
import type { Trackers } from "../state/trackers.js";
import type { Turns } from "../state/turns.js";

/** Decides which task goes to which node, in the scheduler's order of jobs. */
export interface Placement {
  /** Called after every change, and at `dueMs`. */
  place(round: Round): void;
  /** Infinity if only a change could make a difference. */
  readonly dueMs: number;
}

export interface Choice {
  readonly task: Task;
  readonly tracker: Tracker;
}

/** One pass of handing out slots. No tracker hears of it until it is over, so choices can be revised. */
export class Round {
  readonly turns: Turns;
  readonly trackers: Trackers;
  readonly #lifecycle: Lifecycle;
  readonly #assigned: Attempt[] = [];

  constructor(turns: Turns, trackers: Trackers, lifecycle: Lifecycle) {
    this.turns = turns;
    this.trackers = trackers;
    this.#lifecycle = lifecycle;
  }

  get anyWaiting(): boolean {
    const { map, reduce } = this.turns.waiting;
    return map + reduce > 0;
  }

  /** Whether a task is waiting while a slot of its kind is free. */
  get anyToPlace(): boolean {
    const { waiting } = this.turns;
    const { pools } = this.trackers;
    return (waiting.map > 0 && pools.map.free > 0) || (waiting.reduce > 0 && pools.reduce.free > 0);
  }

  /** Whether a job may pass up a map slot for the sake of locality. Not while one was preempted for it. */
  get mayWait(): boolean {
    return this.trackers.pools.map.reclaimed === 0;
  }

  assign({ task, tracker }: Choice): Attempt {
    const attempt = this.#lifecycle.assign(task, tracker);
    this.#assigned.push(attempt);
    return attempt;
  }

  /** Moves an attempt of this round to another tracker's free slot. */
  move(attempt: Attempt, to: Tracker): void {
    const pool = this.trackers.pools[attempt.task.kind];
    pool.release(attempt.tracker);
    pool.take(to);
    attempt.tracker.attempts.delete(attempt.id);
    to.attempts.set(attempt.id, attempt);
    attempt.tracker = to;
  }

  /** A task that has failed before, but not on this tracker, unless it has on all. Or else a backup. */
  retryFor(phase: Phase, tracker: Tracker): Task | undefined {
    for (const task of phase.backlog.retries) {
      if (!task.wentWrongOn(tracker) || this.#hasFailedEverywhere(task)) return task;
    }
    return phase.backlog.backups.size > 0 && suitsBackups(phase, tracker)
      ? first(phase.backlog.backups)
      : undefined;
  }

  /** A task whose place does not depend on its data: a retry, a backup, or one that has none. */
  unplacedFor(phase: Phase, tracker: Tracker): Task | undefined {
    if (phase.job.blacklist.bars(tracker, this.trackers.pools[phase.kind])) return undefined;
    return this.retryFor(phase, tracker) ?? first(phase.backlog.anywhere);
  }

  launch(): void {
    for (const attempt of this.#assigned) this.#lifecycle.launch(attempt);
    if (this.turns.waiting.map === 0) this.trackers.pools.map.reclaimed = 0;
  }

  #hasFailedEverywhere(task: Task): boolean {
    const pool = this.trackers.pools[task.kind];
    for (const tracker of pool.trackers)
      if (!task.wentWrongOn(tracker) && !task.job.blacklist.bars(tracker, pool)) return false;
    return true;
  }
}
