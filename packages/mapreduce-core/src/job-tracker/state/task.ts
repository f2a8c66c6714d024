import type { Failure, SplitSummary, TaskKind } from "../../generated/job.js";
import type { AttemptState, Locality } from "../../generated/job_tracker.js";
import { formatAttemptId } from "../../ids.js";
import type { AttemptView } from "../../scheduler/index.js";
import type { Job, Phase } from "./job.js";
import { failuresThatCount } from "./skipping.js";
import type { Tracker } from "./tracker.js";

const NOWHERE: readonly number[] = [];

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
  /** It has failed for good, and the job goes on without it. */
  isGivenUp = false;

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
    return this.attempts.filter((attempt) => attempt.failure);
  }

  get causesOfFailure(): Failure[] {
    return this.attempts.flatMap(({ failure }) => failure ?? []);
  }

  /** One, or two with a backup. */
  get activeAttempts(): Attempt[] {
    return this.attempts.filter((attempt) => attempt.isActive);
  }

  get needsAttempt(): boolean {
    return !this.winner && !this.isGivenUp && !this.attempts.some((attempt) => attempt.isActive);
  }

  get isRetry(): boolean {
    return this.attempts.some((attempt) => attempt.wentWrong);
  }

  /** It has used up its attempts, or thrown twice on the same record. */
  get isExhausted(): boolean {
    const failures = failuresThatCount(this.causesOfFailure, this.job.spec);
    const culprits = failures.flatMap(({ culprit, crash }) => (crash || culprit === "" ? [] : culprit));
    return failures.length >= this.job.spec.maxAttempts || new Set(culprits).size < culprits.length;
  }

  wentWrongOn({ node }: Tracker): boolean {
    return this.attempts.some((attempt) => attempt.wentWrong && attempt.tracker.node === node);
  }
}

export class Attempt implements AttemptView {
  readonly id: string;
  readonly task: Task;
  /** The task's, kept here because placement reads it for many attempts, and each task is a cache miss. */
  readonly phase: Phase;
  readonly startedMs: number;
  /** It started while another attempt of its task was active. */
  readonly isBackup: boolean;
  /** A placement may change it until the launch is ordered. */
  tracker: Tracker;
  state: AttemptState = "running";
  /** Why it was told to stop. It holds its slot until its tracker reports that it has. */
  stopReason: string | undefined;
  finishedMs = 0;
  progress = 0;
  /** When that last changed. */
  progressedMs = 0;
  status = "";
  idle = false;
  failure: Failure | undefined;
  outputChecksum = 0;
  /** A map that ran again because one reducer could not fetch it, which may have been either's fault. */
  wasUnreachable = false;
  /** Where it put its task in the job's `finishedMaps`. */
  announcedAt: readonly number[] = NOWHERE;
  /** The maps that a reducer cannot fetch, and since which tick. */
  unfetched: Map<Attempt, number> | undefined;

  constructor(task: Task, tracker: Tracker, startedMs: number) {
    this.id = formatAttemptId(task.job.id, task.kind, task.index, task.attempts.length);
    this.task = task;
    this.phase = task.phase;
    this.tracker = tracker;
    this.startedMs = startedMs;
    this.isBackup = task.attempts.some((rival) => rival.isActive);
  }

  /** Running, and not told to stop. */
  get isActive(): boolean {
    return this.state === "running" && this.stopReason === undefined;
  }

  /**
   * The commit check. An attempt is told to stop when a rival wins, its input is replaced or its job
   * ends, and whatever it achieves after that is void. So a task never has two winners.
   */
  get mayCommit(): boolean {
    return this.stopReason === undefined;
  }

  get isWinner(): boolean {
    return this.task.winner === this;
  }

  get wentWrong(): boolean {
    return this.failure !== undefined || this.wasUnreachable;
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
