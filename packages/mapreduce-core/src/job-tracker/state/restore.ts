import type { SplitSummary } from "../../generated/job.js";
import type { AttemptFact, JobFact, TrackerFact } from "../../generated/job_journal.js";
import type { TrackerInfo } from "../../generated/job_tracker.js";
import { countLaunch, countLoss, countSlotTime } from "./attempt-counters.js";
import { Job } from "./job.js";
import type { NodeNumbers } from "./node-set.js";
import { learnFrom } from "./speculation.js";
import { Attempt } from "./task.js";
import { Tracker } from "./tracker.js";
import type { Trackers } from "./trackers.js";

/** What earlier JobTrackers recorded of one job that has not ended. */
export interface RecordedJob {
  readonly job: JobFact;
  readonly splits: readonly SplitSummary[];
  /** In launch order. */
  readonly attempts: Iterable<AttemptFact>;
}

/** Makes jobs and trackers again just as they were recorded. What must follow is for the `Lifecycle`. */
export class Restorer {
  /** Sessions that ran attempts, and are over. */
  readonly lost = new Map<string, Tracker>();
  readonly #trackers: Trackers;
  readonly #nodes: NodeNumbers;

  constructor(trackers: Trackers, nodes: NodeNumbers) {
    this.#trackers = trackers;
    this.#nodes = nodes;
  }

  tracker({ info, session, isLost, faultsMs }: TrackerFact): void {
    const tracker = new Tracker(info!, session, this.#nodes.of(info!.node));
    tracker.isInherited = true;
    tracker.faultsMs.push(...faultsMs);
    this.#trackers.add(tracker);
    if (isLost) this.#trackers.delete(tracker);
  }

  job({ job: fact, splits, attempts }: RecordedJob, submitOrder: number): Job {
    const job = new Job(fact.spec!, splits, fact.submittedMs, submitOrder, this.#nodes);
    job.priority = fact.priority;
    job.isCommitOver = fact.isCommitOver;
    if (fact.outcome !== "RUNNING") job.outcome = { state: fact.outcome, failure: fact.failure };
    for (const attempt of attempts) this.#attempt(job, attempt);

    for (const task of [...job.map.tasks, ...job.reduce.tasks]) {
      if (task.attempts.length === 0) continue;
      task.phase.backlog.delete(task);
      if (task.needsAttempt) task.phase.backlog.add(task);
      if (task.winner || task.isGivenUp) task.phase.finished++;
      if (!task.isGivenUp) continue;
      task.phase.givenUp++;
      job.counters.enter(task, []);
    }
    return job;
  }

  #attempt(job: Job, fact: AttemptFact): void {
    const { kind, index, state, startedMs, finishedMs, progress, status, speculative } = fact.summary!;
    const { stopReason, failure, wasUnreachable, announcedAt, win } = fact;
    const task = job[kind].tasks[index]!;
    const tracker = this.#session(fact.tracker!, fact.session);
    const attempt = new Attempt(task, tracker, startedMs);
    Object.assign(attempt, {
      state,
      finishedMs,
      progress,
      status,
      isBackup: speculative,
      stopReason,
      failure,
      wasUnreachable,
      announcedAt,
    } satisfies Partial<Attempt>);

    task.attempts.push(attempt);
    task.isGivenUp ||= fact.isGivenUp;
    job.attempts.set(attempt.id, attempt);
    job.trackers.add(tracker);
    for (const position of announcedAt) job.finishedMaps[position] = task;
    countLaunch(attempt);
    if (state !== "running") countSlotTime(attempt);
    if (failure || state === "killed") countLoss(attempt);
    if (failure) job.blacklist.noteFailure(attempt);

    if (win) {
      attempt.outputChecksum = win.outputChecksum;
      job.counters.enter(task, win.counters);
      job.hotKeys.enter(task, win.hotKeys);
      if (!task.lastWinner) job.blacklist.noteFirstSuccess(attempt);
      if (kind === "map") job.lastMapMs = Math.max(job.lastMapMs, finishedMs);
      task.lastWinner = attempt;
      learnFrom(attempt);
    }
    if (state === "succeeded") task.winner = attempt;
    if (state !== "running") return;
    job.liveAttempts++;
    task.phase.attempts.add(attempt);
    tracker.attempts.set(attempt.id, attempt);
    this.#trackers.pools[kind].take(tracker);
  }

  #session(info: TrackerInfo, session: string): Tracker {
    const live = this.#trackers.byNode.get(info.node);
    if (live?.session === session) return live;
    const key = `${session} ${info.node}`;
    if (!this.lost.has(key)) this.lost.set(key, new Tracker(info, session, this.#nodes.of(info.node)));
    return this.lost.get(key)!;
  }
}
