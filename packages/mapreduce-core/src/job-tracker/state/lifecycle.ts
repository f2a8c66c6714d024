import type { Failure } from "../../generated/job.js";
import type { AttemptReport, AttemptState, Locality, Order } from "../../generated/job_tracker.js";
import { clip } from "../errors.js";
import { COUNTERS_PER_JOB_MAX } from "./counter-ledger.js";
import type { Emit } from "./effects.js";
import type { Job, Outcome } from "./job.js";
import { Attempt, type Task } from "./task.js";
import type { Tracker } from "./tracker.js";
import type { Trackers } from "./trackers.js";
import type { Turns } from "./turns.js";

export const FAILURE_LENGTH_MAX = 20_000;
const STATUS_LENGTH_MAX = 500;

export const PREEMPTED = "Preempted by the scheduler.";

const PLURAL = { map: "MAPS", reduce: "REDUCES" } as const;
const LOCALITY_COUNTERS: Partial<Record<Locality, string>> = {
  nodeLocal: "DATA_LOCAL_MAPS",
  rackLocal: "RACK_LOCAL_MAPS",
  offRack: "OTHER_LOCAL_MAPS",
};

/** Every transition of attempts, tasks and jobs, and what follows from it. */
export class Lifecycle {
  readonly #trackers: Trackers;
  readonly #turns: Turns;
  readonly #emit: Emit;

  constructor(trackers: Trackers, turns: Turns, emit: Emit) {
    this.#trackers = trackers;
    this.#turns = turns;
    this.#emit = emit;
  }

  startJob(job: Job): void {
    this.#turns.add(job);
    this.#succeedIfComplete(job);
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
    job.counters.count(`TOTAL_LAUNCHED_${PLURAL[kind]}`);
    const localityCounter = LOCALITY_COUNTERS[attempt.locality];
    if (localityCounter) job.counters.count(localityCounter);
    this.order(tracker, { $case: "launch", value: { attemptId, kind, index, job: job.spec } });
    this.announce(job);
  }

  report(attempt: Attempt, report: AttemptReport): void {
    if (report.state === "running") this.#noteProgress(attempt, report);
    // Whatever an attempt achieves after it was told to stop is void: its task has moved on.
    else if (attempt.stopReason !== undefined || report.state === "killed") this.#writeOff(attempt);
    else if (report.state === "succeeded") this.#succeed(attempt, report);
    else {
      this.#end(attempt, "failed");
      this.#fail(attempt, report.failure ?? { message: "The tracker gave no reason.", culprit: "" });
    }
  }

  /** Its task waits again at once, with no attempt used up. */
  stop(attempt: Attempt, reason: string): void {
    attempt.stopReason = reason;
    this.#trackers.pools[attempt.task.kind].vacating++;
    this.order(attempt.tracker, { $case: "killAttempt", value: attempt.id });
    attempt.task.phase.attempts.delete(attempt);
    this.#requeue(attempt.task);
  }

  loseTracker(tracker: Tracker, reason: string): void {
    for (const attempt of tracker.attempts.values()) this.#writeOff(attempt, reason);
    this.#trackers.delete(tracker);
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
    this.#turns.remove(job);
    for (const attempt of [...job.map.attempts, ...job.reduce.attempts]) this.stop(attempt, "The job ended.");
    this.#settleIfQuiet(job);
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
    if (attempt.stopReason !== undefined) return;
    const { job } = attempt.task;
    const progress = Math.min(1, Math.max(0, report.progress || 0));
    if (progress !== attempt.progress) this.announce(job);
    attempt.progress = progress;
    attempt.status = clip(report.status, STATUS_LENGTH_MAX);
    attempt.idle = report.idle;

    for (const mapId of report.unreachableMaps) {
      const map = job.attempts.get(mapId);
      if (job.outcome || map?.task.kind !== "map" || map.task.winner !== map) continue;
      this.#dethrone(map, "failed");
      const message = `A reducer on ${attempt.tracker.node} could not fetch its output from ${map.tracker.node}.`;
      this.#fail(map, { message, culprit: "" });
    }
  }

  #succeed(attempt: Attempt, report: AttemptReport): void {
    const { task } = attempt;
    const { job, lastWinner } = task;
    this.#end(attempt, "succeeded");
    attempt.progress = 1;
    attempt.status = clip(report.status, STATUS_LENGTH_MAX);
    attempt.outputChecksum = report.outputChecksum;
    task.winner = task.lastWinner = attempt;
    task.phase.finished++;
    task.phase.runTime.totalMs += attempt.finishedMs - attempt.startedMs;
    task.phase.runTime.attempts++;
    if (task.kind === "map") {
      job.finishedMaps.push(task);
      if (lastWinner && lastWinner.outputChecksum !== attempt.outputChecksum) this.#restartReducers(task);
    }
    this.changed(job);

    if (job.counters.enter(task, report.counters)) this.#succeedIfComplete(job);
    else {
      const failure = `The job has over ${COUNTERS_PER_JOB_MAX} counters. Count many things with emit instead.`;
      this.endJob(job, { state: "FAILED", failure });
    }
  }

  /** Mixing the two runs' partitions could lose some records and double others. */
  #restartReducers({ job, index }: Task): void {
    const reason = `Map ${index} ran again and gave other output.`;
    for (const attempt of job.reduce.attempts) this.stop(attempt, reason);
    for (const { winner } of job.reduce.tasks) if (winner) this.#revoke(winner, reason);
  }

  #fail(attempt: Attempt, { message, culprit }: Failure): void {
    const { task } = attempt;
    const repeated = culprit !== "" && task.attempts.some(({ failure }) => failure?.culprit === culprit);
    attempt.failure = { message: clip(message, FAILURE_LENGTH_MAX), culprit };
    task.job.counters.count(`NUM_FAILED_${PLURAL[task.kind]}`);
    this.#requeue(task);

    const failures = task.failures.length;
    if (!repeated && failures < task.job.spec.maxAttempts) return;
    const name = `${task.kind === "map" ? "Map" : "Reducer"} ${task.index}`;
    const headline = `${name} failed after ${failures} ${failures === 1 ? "attempt" : "attempts"}.`;
    this.endJob(task.job, { state: "FAILED", failure: `${headline}\n${attempt.failure.message}` });
  }

  /** Ends an attempt that is not to blame. */
  #writeOff(attempt: Attempt, reason = "Its tracker stopped it."): void {
    const { task, stopReason } = attempt;
    this.#end(attempt, "killed");
    task.job.counters.count(`NUM_KILLED_${PLURAL[task.kind]}`);
    attempt.status = stopReason ?? reason;
    if (stopReason === undefined) this.#requeue(task);
    else this.#trackers.pools[task.kind].vacating--;
    this.#settleIfQuiet(task.job);
  }

  /** Runs a finished task again, through no fault of its own. */
  #revoke(winner: Attempt, reason: string): void {
    this.#dethrone(winner, "killed");
    winner.status = reason;
    winner.task.job.counters.count(`NUM_KILLED_${PLURAL[winner.task.kind]}`);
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
    task.phase.attempts.delete(attempt);
    task.job.liveAttempts--;
    tracker.attempts.delete(attempt.id);
    this.#trackers.pools[task.kind].release(tracker);
  }

  #requeue(task: Task): void {
    task.phase.backlog.add(task);
    this.changed(task.job);
  }

  #succeedIfComplete(job: Job): void {
    if (job.lastPhase.complete) this.endJob(job, { state: "SUCCEEDED", failure: "" });
  }

  /** Only once no process is left that could write to the output afterwards. */
  #settleIfQuiet(job: Job): void {
    if (!job.outcome || job.liveAttempts > 0) return;
    const succeeded = job.outcome.state === "SUCCEEDED";
    const winners = succeeded ? job.lastPhase.tasks.map((task) => task.winner!.id) : undefined;
    this.#emit({ kind: "settleOutput", spec: job.spec, winners });
  }
}
