import { RpcError } from "@tusker/rpc";
import type { JobSpec, Priority, SplitSummary, TaskKind } from "../../generated/job.js";
import type { TrackerFact } from "../../generated/job_journal.js";
import type {
  AttemptSummary,
  HeartbeatRequest,
  JobStatus,
  MapOutput,
  Order,
  QueueStatus,
  TrackerInfo,
} from "../../generated/job_tracker.js";
import { type Scheduler, TASK_KINDS } from "../../scheduler/index.js";
import { clip, JOB_REFUSED, unknownJob } from "../errors.js";
import { createPlacement } from "../placement/index.js";
import { type Placement, Round } from "../placement/round.js";
import type { JobTrackerSettings, PlacementSettings } from "../settings.js";
import { reviseClusterBlacklist } from "./blacklists.js";
import { checkSize } from "./check-job.js";
import type { Effect, Emit, JobRecord } from "./effects.js";
import { judgeFetchFailures } from "./fetch-failures.js";
import { Job } from "./job.js";
import { FAILURE_LENGTH_MAX, Lifecycle } from "./lifecycle.js";
import { Liveness, TICK_MS } from "./liveness.js";
import { NodeNumbers } from "./node-set.js";
import { evictIdleReducers, preempt } from "./reclaim.js";
import type { Recorder } from "./recorder.js";
import { type RecordedJob, Restorer } from "./restore.js";
import { nominateBackups, withdrawBackups } from "./speculation.js";
import { Tracker } from "./tracker.js";
import { Trackers } from "./trackers.js";
import { Turns } from "./turns.js";
import { explain, infoOf, outputOf, statusOf, summaryOf } from "./views.js";

const HEALTH_LENGTH_MAX = 500;

/** What earlier JobTrackers recorded. */
export interface Past {
  readonly trackers: readonly TrackerFact[];
  /** Oldest first. */
  readonly jobs: readonly RecordedJob[];
}

/** `overtaken`: a later heartbeat came first. `reset`: the tracker must start a new session. */
export type HeartbeatVerdict = "accepted" | "overtaken" | "reset";

/**
 * The JobTracker's bookkeeping, with no I/O, clock or randomness: the daemon and the simulator both
 * drive it. Tell it of events, then call `advance`, which hands out slots and returns what there is
 * to do. Call `advance` again no later than `dueMs`.
 */
export class JobTrackerState {
  readonly #epoch: number;
  readonly #settings: JobTrackerSettings;
  readonly #jobs = new Map<string, Job>();
  readonly #trackers = new Trackers();
  readonly #nodeNumbers = new NodeNumbers();
  readonly #turns: Turns;
  readonly #lifecycle: Lifecycle;
  readonly #liveness: Liveness;
  readonly #recorder: Recorder | undefined;
  #placement: Placement;
  #effects: Effect[] = [];
  #submissions = 0;
  #nextTickMs = 0;

  constructor(epoch: number, scheduler: Scheduler, settings: JobTrackerSettings, recorder?: Recorder) {
    const emit: Emit = (effect) => this.#effects.push(effect);
    this.#epoch = epoch;
    this.#settings = settings;
    this.#recorder = recorder;
    this.#turns = new Turns(scheduler, this.#trackers, emit);
    this.#lifecycle = new Lifecycle(this.#trackers, this.#turns, emit, recorder);
    this.#liveness = new Liveness(settings);
    this.#placement = createPlacement(settings);
  }

  /** Before any other event. */
  resume({ trackers, jobs }: Past, nowMs: number): void {
    this.#turns.nowMs = nowMs;
    const restorer = new Restorer(this.#trackers, this.#nodeNumbers);
    for (const tracker of trackers) restorer.tracker(tracker);
    for (const recorded of jobs) {
      const job = restorer.job(recorded, ++this.#submissions);
      // Versions are not recorded, and clients wait for a higher one than they have seen.
      job.version += nowMs;
      this.#jobs.set(job.id, job);
      this.#lifecycle.resumeJob(job);
    }
    for (const tracker of restorer.lost.values()) {
      this.#lifecycle.loseTracker(tracker, `The tracker on ${tracker.node} was lost.`);
    }
  }

  submit(spec: JobSpec, splits: readonly SplitSummary[], nowMs: number): void {
    this.#turns.nowMs = nowMs;
    checkSize(spec, splits, this.#settings.tasksPerJobMax);
    const job = new Job(spec, splits, nowMs, ++this.#submissions, this.#nodeNumbers);
    const refusal = this.#turns.refusal(job);
    if (refusal !== undefined) throw new RpcError(JOB_REFUSED, refusal);
    this.#jobs.set(job.id, job);
    this.#lifecycle.startJob(job);
  }

  heartbeat(request: HeartbeatRequest, nowMs: number): HeartbeatVerdict {
    this.#turns.nowMs = nowMs;
    const tracker = this.#trackerOf(request);
    if (!tracker) return "reset";
    if (request.sequence <= tracker.sequence || request.epoch > this.#epoch) return "overtaken";
    tracker.sequence = request.sequence;
    // Until it knows this epoch, a tracker counts an earlier JobTracker's orders, and may yet obey one.
    if (request.epoch === this.#epoch) {
      tracker.acknowledge(request.ordersDone);
      if (tracker.isInherited) this.#takeOver(tracker, request);
    }
    this.#liveness.heard(tracker);
    tracker.unhealthy = clip(request.unhealthy, HEALTH_LENGTH_MAX);
    this.#trackers.review(tracker);
    for (const report of request.attempts) {
      // One that is not there has been reported ended before.
      const attempt = tracker.attempts.get(report.attemptId);
      if (attempt) this.#lifecycle.report(attempt, report);
    }
    return "accepted";
  }

  kill(jobId: string): void {
    this.#lifecycle.endJob(this.#job(jobId), { state: "KILLED", failure: "" });
  }

  setPriority(jobId: string, priority: Priority): void {
    const job = this.#job(jobId);
    job.priority = priority;
    this.#recorder?.job(job);
    this.#lifecycle.changed(job);
  }

  /** Throws, and changes nothing, if the scheduler cannot take a running job. */
  setScheduler(scheduler: Scheduler): void {
    this.#turns.swap(scheduler);
  }

  setPlacement(settings: PlacementSettings): void {
    this.#placement = createPlacement(settings);
  }

  /** Takes the running jobs from the scheduler, which may then serve another state. */
  releaseScheduler(): void {
    this.#turns.release();
  }

  /** The job's output is published or, with a `failure`, never will be. */
  commitIsOver(jobId: string, failure: string | undefined): void {
    const job = this.#job(jobId);
    job.isCommitOver = true;
    if (failure !== undefined) job.outcome = { state: "FAILED", failure: clip(failure, FAILURE_LENGTH_MAX) };
    this.#recorder?.job(job);
  }

  /** Answers the `settleOutput` effect, and forgets the job. */
  outputSettled(jobId: string, nowMs: number): JobRecord {
    const job = this.#job(jobId);
    this.#jobs.delete(jobId);
    for (const tracker of job.trackers) this.#lifecycle.order(tracker, { $case: "forgetJob", value: jobId });
    this.#lifecycle.announce(job);
    const status: JobStatus = { ...statusOf(job), ...job.outcome, finishedMs: nowMs };
    return { status, attempts: Array.from(job.attempts.values(), summaryOf) };
  }

  advance(nowMs: number): Effect[] {
    this.#turns.nowMs = nowMs;
    if (nowMs >= this.#nextTickMs) this.#tick(nowMs);
    const round = new Round(this.#turns, this.#trackers, this.#lifecycle);
    this.#placement.place(round);
    round.launch();
    const effects = this.#effects;
    this.#effects = [];
    return effects;
  }

  get dueMs(): number {
    return Math.min(this.#nextTickMs, this.#placement.dueMs);
  }

  /** Of closed trackers too, so that the plan of a new job does not depend on a passing fault. */
  get slots(): Record<TaskKind, number> {
    const sum = (kind: TaskKind): number =>
      this.#trackers.all.reduce((total, { slots }) => total + slots[kind], 0);
    return { map: sum("map"), reduce: sum("reduce") };
  }

  /** Those that the node's tracker has not acknowledged. */
  orders(node: string): readonly Order[] {
    return this.#trackers.byNode.get(node)?.orders ?? [];
  }

  /** Not those known only from records, which may be gone or have moved. */
  trackers(): TrackerInfo[] {
    return this.#trackers.all.filter(({ isInherited }) => !isInherited).map(infoOf);
  }

  queues(): QueueStatus[] {
    return TASK_KINDS.flatMap((kind) => this.#turns.queues(kind).map((queue) => ({ ...queue, kind })));
  }

  /** Of the jobs whose output is not yet settled. The methods below know only those. */
  jobIds(): string[] {
    return [...this.#jobs.keys()];
  }

  has(jobId: string): boolean {
    return this.#jobs.has(jobId);
  }

  version(jobId: string): number {
    return this.#job(jobId).version;
  }

  status(jobId: string): JobStatus {
    return statusOf(this.#job(jobId));
  }

  attempts(jobId: string, from: number, to: number): AttemptSummary[] {
    return [...this.#job(jobId).attempts.values()].slice(from, to).map(summaryOf);
  }

  mapOutputs(jobId: string, from: number, to: number): MapOutput[] {
    return this.#job(jobId).finishedMaps.slice(from, to).map(outputOf);
  }

  explain(jobId: string): string {
    return explain(this.#job(jobId), this.#turns, this.#trackers);
  }

  #job(jobId: string): Job {
    const job = this.#jobs.get(jobId);
    if (!job) throw unknownJob(jobId);
    return job;
  }

  /** Registers a new session. Undefined for one that was lost, or is in no record. */
  #trackerOf({ tracker: info, session, epoch }: HeartbeatRequest): Tracker | undefined {
    if (!info) throw new RpcError("INVALID_HEARTBEAT", "A heartbeat must name its tracker.");
    const known = this.#trackers.byNode.get(info.node);
    if (known?.session === session) return known;
    if (epoch !== 0 || this.#trackers.wasLost(info.node, session)) return undefined;
    if (known) this.#lose(known, "restarted");
    const tracker = new Tracker(info, session, this.#nodeNumbers.of(info.node));
    this.#trackers.add(tracker);
    this.#recorder?.tracker(tracker, false);
    return tracker;
  }

  #takeOver(tracker: Tracker, { attempts, jobs }: HeartbeatRequest): void {
    tracker.isInherited = false;
    this.#lifecycle.reconcile(tracker, attempts);
    for (const jobId of jobs) {
      if (!this.#jobs.has(jobId)) this.#lifecycle.order(tracker, { $case: "forgetJob", value: jobId });
    }
  }

  #tick(nowMs: number): void {
    this.#nextTickMs = nowMs + TICK_MS;
    for (const tracker of this.#liveness.tick(this.#trackers.all)) this.#lose(tracker, "fell silent");
    reviseClusterBlacklist(this.#trackers.all, this.#settings, nowMs);
    for (const tracker of this.#trackers.all) this.#trackers.review(tracker);
    if (this.#turns.jobs.size === 0) return;
    withdrawBackups(this.#turns);
    for (const job of this.#turns.jobs) judgeFetchFailures(job, this.#lifecycle);
    preempt(this.#turns, this.#trackers, this.#lifecycle);
    evictIdleReducers(this.#turns, this.#trackers, this.#lifecycle);
    nominateBackups(this.#turns, this.#trackers, this.#settings.speculateAfterMs);
  }

  #lose(tracker: Tracker, how: string): void {
    const message = `The tracker on ${tracker.node} ${how}.`;
    this.#effects.push({ kind: "warning", message });
    this.#trackers.delete(tracker);
    this.#recorder?.tracker(tracker, true);
    this.#lifecycle.loseTracker(tracker, message);
  }
}
