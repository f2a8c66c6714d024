import type { Failure, SplitSummary, TaskKind } from "../../generated/job.js";
import type { AttemptState, Locality } from "../../generated/job_tracker.js";
import { formatAttemptId } from "../../ids.js";
import type { AttemptView } from "../../scheduler/index.js";
import type { Job, Phase } from "./job.js";
import type { Tracker } from "./tracker.js";

export class Task {
  readonly job: Job;
  readonly kind: TaskKind;
  readonly index: number;
  readonly split: SplitSummary;
  readonly attempts: Attempt[] = [];
  /** The attempt whose output counts. Unset again if that output is lost. */
  winner: Attempt | undefined;
  /** The latest attempt to have won, which reducers may have fetched from even if it is lost since. */
  lastWinner: Attempt | undefined;

  constructor(job: Job, kind: TaskKind, index: number, split: SplitSummary) {
    this.job = job;
    this.kind = kind;
    this.index = index;
    this.split = split;
  }

  get phase(): Phase {
    return this.job[this.kind];
  }

  get failures(): Attempt[] {
    return this.attempts.filter((attempt) => attempt.state === "failed");
  }

  hasFailedOn({ node }: Tracker): boolean {
    return this.attempts.some((attempt) => attempt.state === "failed" && attempt.tracker.node === node);
  }
}

export class Attempt implements AttemptView {
  readonly id: string;
  readonly task: Task;
  /** The task's, kept here because placement reads it for many attempts, and each task is a cache miss. */
  readonly phase: Phase;
  readonly startedMs: number;
  /** A placement may change it until the launch is ordered. */
  tracker: Tracker;
  state: AttemptState = "running";
  /** Why it was told to stop. It holds its slot until its tracker reports that it has. */
  stopReason: string | undefined;
  finishedMs = 0;
  progress = 0;
  status = "";
  idle = false;
  failure: Failure | undefined;
  outputChecksum = 0;

  constructor(task: Task, tracker: Tracker, startedMs: number) {
    this.id = formatAttemptId(task.job.id, task.kind, task.index, task.attempts.length);
    this.task = task;
    this.phase = task.phase;
    this.tracker = tracker;
    this.startedMs = startedMs;
  }

  get locality(): Locality {
    return localityOf(this.task.split, this.tracker);
  }
}

export function localityOf(
  { nodes, racks }: SplitSummary,
  { node, rack }: Pick<Tracker, "node" | "rack">,
): Locality {
  if (nodes.length === 0) return "none";
  if (nodes.includes(node)) return "nodeLocal";
  return racks.includes(rack) ? "rackLocal" : "offRack";
}
