import { TOO_MANY_COUNTERS } from "../../counters.js";
import type { Failure } from "../../generated/job.js";
import type { AttemptReport, AttemptState, Order } from "../../generated/job_tracker.js";
import { clip } from "../errors.js";
import { countLaunch, countLoss, countSlotTime } from "./attempt-counters.js";
import { tooManyBadRecords } from "./bad-records.js";
import type { Emit } from "./effects.js";
import { noteUnfetched } from "./fetch-failures.js";
import type { Job, Outcome } from "./job.js";
import { attemptsToPublish } from "./published.js";
import type { Recorder } from "./recorder.js";
import { skippingFor } from "./skipping.js";
import { learnFrom } from "./speculation.js";
import { Attempt, type Task } from "./task.js";
import type { Tracker } from "./tracker.js";
import type { Trackers } from "./trackers.js";
import type { Turns } from "./turns.js";

export const FAILURE_LENGTH_MAX = 20_000;
const STATUS_LENGTH_MAX = 500;

export const PREEMPTED = "Preempted by the scheduler.";

/** Every transition of attempts, tasks and jobs, and what follows from it. */
export class Lifecycle {
  readonly #trackers: Trackers;
  readonly #turns: Turns;
  readonly #emit: Emit;
  readonly #recorder: Recorder | undefined;

  constructor(trackers: Trackers, turns: Turns, emit: Emit, recorder: Recorder | undefined) {
    this.#recorder = recorder;
    this.#trackers = trackers;
    this.#turns = turns;
    this.#emit = emit;
  }

  startJob(job: Job): void {
    this.#recorder?.submission(job);
    this.#turns.add(job);
    this.#succeedIfComplete(job);
  }

  /** Goes on with a restored job, whose records may end in the middle of any transition. */
  resumeJob(job: Job): void {
    for (const attempt of [...job.map.attempts, ...job.reduce.attempts]) {
      if (attempt.stopReason !== undefined) this.#orderStop(attempt, attempt.stopReason);
    }
    if (job.outcome) {
      this.#windDown(job);
      return;
    }
    this.#turns.add(job);
    for (const task of [...job.map.backlog.retries, ...job.reduce.backlog.retries]) {
      if (!job.outcome) this.#giveUpIfExhausted(task);
    }
    this.#succeedIfComplete(job);
  }

  /** Writes off the attempts that an earlier JobTracker launched, and whose orders never arrived. */
  reconcile(tracker: Tracker, reports: readonly AttemptReport[]): void {
    const known = new Set(reports.map(({ attemptId }) => attemptId));
    for (const attempt of tracker.attempts.values()) {
      if (!known.has(attempt.id))
        this.#writeOff(attempt, "The JobTracker stopped before it could launch it.");
    }
  }

  /** Gives the task a slot. The tracker hears nothing until `launch`. */
  assign(task: Task, tracker: Tracker): Attempt {
    const attempt = new Attempt(task, tracker, this.#turns.nowMs);
    task.attempts.push(attempt);
    task.phase.backlog.delete(task);
    task.phase.attempts.add(attempt);
    tracker.attempts.set(attempt.id, attempt);
    const pool = this.#trackers.pools[task.kind];
    pool.take(tracker);
    if (pool.reclaimed > pool.vacating) pool.reclaimed--;
    this.#turns.update(task.job);
    return attempt;
  }

  launch(attempt: Attempt): void {
    const { id: attemptId, tracker, task } = attempt;
    const { job, kind, index } = task;
    job.attempts.set(attemptId, attempt);
    job.trackers.add(tracker);
    job.liveAttempts++;
    countLaunch(attempt);
    this.#recorder?.attempt(attempt);
    const skipping = skippingFor(task.causesOfFailure, job.spec);
    this.order(tracker, { $case: "launch", value: { attemptId, kind, index, job: job.spec, skipping } });
    this.announce(job);
  }

  report(attempt: Attempt, report: AttemptReport): void {
    if (report.state === "running") this.#noteProgress(attempt, report);
    else if (report.state === "succeeded" && attempt.mayCommit) this.#succeed(attempt, report);
    else if (report.state !== "failed" || !attempt.isActive) this.#writeOff(attempt);
    else if (report.failure?.damagedMap) this.#blameMap(attempt, report.failure);
    else {
      this.#end(attempt, "failed");
      this.#fail(attempt, report.failure ?? { message: "The tracker gave no reason.", culprit: "" });
    }
  }

  /** Its task waits again at once, with no attempt used up. */
  stop(attempt: Attempt, reason: string): void {
    this.#orderStop(attempt, reason);
    this.#requeue(attempt.task);
  }

  failRunning(attempt: Attempt, message: string): void {
    this.#orderStop(attempt, "It was stopped as a failure.");
    this.#fail(attempt, { message, culprit: "" });
  }

  failWinner(winner: Attempt, message: string): void {
    this.#dethrone(winner, "failed");
    this.#fail(winner, { message, culprit: "" });
  }

  /** Runs a finished map again on another node, with no attempt used up. */
  moveWinner(winner: Attempt, reason: string): void {
    winner.wasUnreachable = true;
    this.#revoke(winner, reason);
  }

  loseTracker(tracker: Tracker, reason: string): void {
    for (const attempt of tracker.attempts.values()) this.#writeOff(attempt, reason);
    for (const job of this.#turns.jobs) {
      // A last phase writes to the output's file system, but other maps to their tracker's own disk.
      if (!job.trackers.delete(tracker) || job.lastPhase === job.map) continue;
      for (const { winner } of job.map.tasks) if (winner?.tracker === tracker) this.#revoke(winner, reason);
    }
  }

  /** The first outcome stands. */
  endJob(job: Job, outcome: Outcome): void {
    if (job.outcome) return;
    job.outcome = outcome;
    this.#recorder?.job(job);
    this.#turns.remove(job);
    if (outcome.state === "SUCCEEDED") this.#chargeBlacklisted(job);
    this.#windDown(job);
  }

  order(tracker: Tracker, action: NonNullable<Order["action"]>): void {
    tracker.order(action);
    this.#emit({ kind: "orders", node: tracker.node });
  }

  announce(job: Job): void {
    job.version++;
    this.#emit({ kind: "jobChanged", jobId: job.id });
  }

  changed(job: Job): void {
    this.#turns.update(job);
    this.announce(job);
  }

  #noteProgress(attempt: Attempt, report: AttemptReport): void {
    if (!attempt.isActive) return;
    const progress = Math.min(1, Math.max(0, report.progress || 0));
    if (progress !== attempt.progress) {
      attempt.progress = progress;
      attempt.progressedMs = this.#turns.nowMs;
      this.announce(attempt.task.job);
    }
    attempt.status = clip(report.status, STATUS_LENGTH_MAX);
    attempt.idle = report.idle;
    noteUnfetched(attempt, report.unreachableMaps);
  }

  #succeed(attempt: Attempt, report: AttemptReport): void {
    const { task } = attempt;
    const { job, lastWinner } = task;
    this.#end(attempt, "succeeded");
    attempt.progress = 1;
    attempt.status = clip(report.status, STATUS_LENGTH_MAX);
    attempt.outputChecksum = report.outputChecksum;
    task.winner = task.lastWinner = attempt;
    learnFrom(attempt);
    if (!lastWinner) job.blacklist.noteFirstSuccess(attempt);
    for (const rival of task.activeAttempts) this.stop(rival, `${attempt.id} finished first.`);
    job.hotKeys.enter(task, report.hotKeys);
    const failure = job.counters.enter(task, report.counters)
      ? tooManyBadRecords(job, report.failure)
      : TOO_MANY_COUNTERS;
    if (failure) this.endJob(job, { state: "FAILED", failure: clip(failure, FAILURE_LENGTH_MAX) });
    this.#finish(attempt, lastWinner !== undefined && lastWinner.outputChecksum !== attempt.outputChecksum);
  }

  /** The task is done with: `decisive` has won, or was its last chance. */
  #finish(decisive: Attempt, outputChanged: boolean): void {
    const { task } = decisive;
    const { job } = task;
    task.phase.finished++;
    task.phase.backlog.delete(task);
    if (task.kind === "map") {
      if (outputChanged) this.#restartReducers(task);
      decisive.announcedAt = [...decisive.announcedAt, job.finishedMaps.push(task) - 1];
      job.lastMapMs = this.#turns.nowMs;
    }
    // Last, so that no record of a winner is kept without those of the attempts that it voids.
    this.#recorder?.attempt(decisive);
    this.changed(job);
    this.#succeedIfComplete(job);
  }

  /** Mixing the two runs' partitions could lose some records and double others. */
  #restartReducers({ job, index }: Task): void {
    const reason = `Map ${index} ran again and gave other output.`;
    for (const attempt of job.reduce.attempts) this.stop(attempt, reason);
    for (const { winner } of job.reduce.tasks) if (winner) this.#revoke(winner, reason);
  }

  #fail(attempt: Attempt, failure: Failure): void {
    const { task } = attempt;
    attempt.failure = { ...failure, message: clip(failure.message, FAILURE_LENGTH_MAX) };
    this.#recorder?.attempt(attempt);
    countLoss(attempt);
    task.job.blacklist.noteFailure(attempt);
    this.#requeue(task);
    this.#giveUpIfExhausted(task);
  }

  #blameMap(reducer: Attempt, { damagedMap, message }: Failure): void {
    const { job } = reducer.task;
    // Or the next attempt would fetch the same bytes, before the map has run again.
    job.reduce.mapsNeeded = job.map.total;
    this.#writeOff(reducer, `The output of ${damagedMap} was damaged.`);
    const map = job.attempts.get(damagedMap!);
    if (map?.isWinner) this.failWinner(map, message);
  }

  /** Not while a rival attempt may yet succeed. */
  #giveUpIfExhausted(task: Task): void {
    if (!task.needsAttempt || !task.isExhausted) return;
    const { job, phase, failures } = task;
    const last = failures.at(-1)!;
    if (!phase.mayGiveUpAnother) {
      const name = `${task.kind === "map" ? "Map" : "Reducer"} ${task.index}`;
      const attempts = `${failures.length} ${failures.length === 1 ? "attempt" : "attempts"}`;
      const others =
        phase.givenUp > 0 ? `, and the job tolerates no more than the ${phase.givenUp} before it` : "";
      const failure = `${name} failed after ${attempts}${others}.\n${last.failure!.message}`;
      this.endJob(job, { state: "FAILED", failure });
      return;
    }
    task.isGivenUp = true;
    phase.givenUp++;
    job.counters.enter(task, []);
    this.#finish(last, task.lastWinner !== undefined);
  }

  /** Ends an attempt whose work is void. It counts as killed, unless it was stopped as a failure. */
  #writeOff(attempt: Attempt, reason = "Its tracker stopped it."): void {
    const { task, stopReason, failure } = attempt;
    this.#end(attempt, failure ? "failed" : "killed");
    if (!failure) countLoss(attempt);
    attempt.status = stopReason ?? reason;
    this.#recorder?.attempt(attempt);
    if (stopReason === undefined) this.#requeue(task);
    this.#settleIfQuiet(task.job);
  }

  #orderStop(attempt: Attempt, reason: string): void {
    attempt.stopReason = reason;
    this.#recorder?.attempt(attempt);
    this.#trackers.pools[attempt.task.kind].vacating++;
    this.order(attempt.tracker, { $case: "killAttempt", value: attempt.id });
    attempt.task.phase.attempts.delete(attempt);
  }

  /** The job's success elsewhere shows that the fault was theirs. */
  #chargeBlacklisted({ blacklist }: Job): void {
    const { map, reduce } = this.#trackers.pools;
    for (const tracker of new Set([...blacklist.barred(map), ...blacklist.barred(reduce)])) {
      tracker.faultsMs.push(this.#turns.nowMs);
      this.#recorder?.tracker(tracker, false);
    }
  }

  /** Runs a finished task again, through no fault of its own. */
  #revoke(winner: Attempt, reason: string): void {
    this.#dethrone(winner, "killed");
    winner.status = reason;
    this.#recorder?.attempt(winner);
    countLoss(winner);
    this.#requeue(winner.task);
  }

  #dethrone(winner: Attempt, state: AttemptState): void {
    winner.state = state;
    winner.task.winner = undefined;
    winner.task.phase.finished--;
  }

  #end(attempt: Attempt, state: AttemptState): void {
    const { task, tracker } = attempt;
    attempt.state = state;
    attempt.finishedMs = this.#turns.nowMs;
    countSlotTime(attempt);
    task.phase.attempts.delete(attempt);
    task.job.liveAttempts--;
    tracker.attempts.delete(attempt.id);
    const pool = this.#trackers.pools[task.kind];
    pool.release(tracker);
    if (attempt.stopReason !== undefined) pool.vacating--;
  }

  #requeue(task: Task): void {
    // It may be there as a backup, which it no longer needs.
    task.phase.backlog.delete(task);
    if (task.needsAttempt) task.phase.backlog.add(task);
    this.changed(task.job);
  }

  #succeedIfComplete(job: Job): void {
    if (job.lastPhase.complete) this.endJob(job, { state: "SUCCEEDED", failure: "" });
  }

  #windDown(job: Job): void {
    for (const attempt of [...job.map.attempts, ...job.reduce.attempts]) this.stop(attempt, "The job ended.");
    this.#settleIfQuiet(job);
  }

  /** Only once no process is left that could write to the output afterwards. */
  #settleIfQuiet(job: Job): void {
    if (!job.outcome || job.liveAttempts > 0) return;
    const commits = job.outcome.state === "SUCCEEDED" && !job.isCommitOver;
    const winners = commits ? attemptsToPublish(job) : undefined;
    this.#emit({ kind: "settleOutput", spec: job.spec, winners });
  }
}
