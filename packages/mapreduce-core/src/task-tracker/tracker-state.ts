import type {
  AttemptReport,
  HeartbeatReply,
  HeartbeatRequest,
  Launch,
  Order,
  TrackerInfo,
} from "../generated/job_tracker.js";
import type { TaskProgress, TaskResult } from "../task/umbilical.js";
import { crashFailure } from "./crash.js";
import type { Outcome } from "./executor.js";

export type TrackerEvent =
  | { readonly kind: "heartbeatAnswered"; readonly request: HeartbeatRequest; readonly reply: HeartbeatReply }
  | { readonly kind: "heartbeatFailed"; readonly request: HeartbeatRequest }
  | { readonly kind: "attemptProgressed"; readonly attemptId: string; readonly progress: TaskProgress }
  /** The attempt's process has finished with it, or is gone. */
  | { readonly kind: "attemptEnded"; readonly attemptId: string; readonly outcome: Outcome<TaskResult> }
  /** `unhealthy` says why the node should get no new tasks. */
  | { readonly kind: "tick"; readonly unhealthy?: string };

export type TrackerEffect =
  | { readonly kind: "sendHeartbeat"; readonly request: HeartbeatRequest }
  | { readonly kind: "launch"; readonly launch: Launch }
  | { readonly kind: "kill"; readonly attemptId: string }
  | { readonly kind: "forgetJob"; readonly jobId: string }
  /** The session is over: drop every attempt and job, and start again with a new state. */
  | { readonly kind: "reset"; readonly epoch: number };

/** Time is counted in ticks, so a pause of the tracker, such as Ctrl-Z, is not held against its tasks. */
export const TICK_MS = 200;

interface TrackedAttempt {
  report: AttemptReport;
  readonly timeoutMs: number;
  /** Since its last progress. */
  silentMs: number;
  /** Why it is being killed. */
  stop?: "ordered" | "timeout";
}

/** The bookkeeping of one session of a TaskTracker: events in, effects out. */
export class TrackerState {
  readonly #tracker: TrackerInfo;
  readonly #session: string;
  readonly #epochMin: number;
  /** Running attempts, and ended ones that the JobTracker has not acknowledged. */
  readonly #attempts = new Map<string, TrackedAttempt>();
  /** Those that have run here and are not yet forgotten. */
  readonly #jobs = new Set<string>();
  /** Another JobTracker has taken over, and has yet to hear which jobs are here. */
  #isRejoining = false;
  #unhealthy = "";
  #sequence = 0;
  #epoch = 0;
  #ordersDone = 0;
  /** There is news for the next tick to send, or no heartbeat is open. */
  #heartbeatDue = true;

  /** `epochMin` is that of the JobTracker which ended the session before. */
  constructor(tracker: TrackerInfo, session: string, epochMin = 0) {
    this.#epochMin = epochMin;
    this.#tracker = tracker;
    this.#session = session;
  }

  /** Nothing runs here, and no running job has map output here. */
  get isIdle(): boolean {
    return this.#attempts.size === 0 && this.#jobs.size === 0;
  }

  step(event: TrackerEvent): TrackerEffect[] {
    switch (event.kind) {
      case "heartbeatAnswered":
        return this.#onReply(event.request, event.reply);
      case "heartbeatFailed":
        this.#heartbeatDue ||= event.request.sequence === this.#sequence;
        return [];
      case "attemptProgressed":
        return this.#onProgress(event.attemptId, event.progress);
      case "attemptEnded":
        return this.#onEnd(event.attemptId, event.outcome);
      case "tick":
        this.#noteHealth(event.unhealthy ?? "");
        return [...this.#killHungAttempts(), ...(this.#heartbeatDue ? [this.#heartbeat()] : [])];
    }
  }

  #onReply(request: HeartbeatRequest, reply: HeartbeatReply): TrackerEffect[] {
    const isLatest = request.sequence === this.#sequence;
    if (reply.epoch < Math.max(this.#epoch, this.#epochMin)) {
      // A deposed JobTracker.
      this.#heartbeatDue ||= isLatest;
      return [];
    }
    if (reply.reset) return [{ kind: "reset", epoch: reply.epoch }];
    if (reply.epoch > this.#epoch) {
      this.#epoch = reply.epoch;
      this.#ordersDone = 0;
      this.#isRejoining = true;
    } else if (reply.accepted && request.epoch === reply.epoch) this.#isRejoining = false;
    for (const { attemptId, state } of request.attempts) {
      if (reply.accepted && state !== "running") this.#attempts.delete(attemptId);
    }
    const effects: TrackerEffect[] = [];
    for (const order of reply.orders) {
      if (order.number !== this.#ordersDone + 1) continue;
      this.#ordersDone++;
      effects.push(...this.#obey(order));
    }
    return isLatest ? [...effects, this.#heartbeat()] : effects;
  }

  #obey({ action }: Order): TrackerEffect[] {
    switch (action?.$case) {
      case "launch": {
        const { attemptId, job } = action.value;
        this.#jobs.add(job!.jobId);
        this.#attempts.set(attemptId, {
          report: newReport(attemptId),
          timeoutMs: job!.taskTimeoutMs,
          silentMs: 0,
        });
        return [{ kind: "launch", launch: action.value }];
      }
      case "killAttempt":
        return this.#stop(this.#attempts.get(action.value), "ordered");
      case "forgetJob":
        this.#jobs.delete(action.value);
        return [{ kind: "forgetJob", jobId: action.value }];
      default:
        return [];
    }
  }

  #onProgress(attemptId: string, progress: TaskProgress): TrackerEffect[] {
    const attempt = this.#attempts.get(attemptId);
    if (attempt?.report.state !== "running") return [];
    attempt.report = { ...attempt.report, ...progress };
    attempt.silentMs = 0;
    this.#heartbeatDue = true;
    return [];
  }

  #onEnd(attemptId: string, outcome: Outcome<TaskResult>): TrackerEffect[] {
    const attempt = this.#attempts.get(attemptId);
    if (!attempt) return [];
    attempt.report = { ...attempt.report, idle: false, unreachableMaps: [], ...verdict(attempt, outcome) };
    return [this.#heartbeat()];
  }

  #noteHealth(unhealthy: string): void {
    this.#heartbeatDue ||= unhealthy !== this.#unhealthy;
    this.#unhealthy = unhealthy;
  }

  #killHungAttempts(): TrackerEffect[] {
    return [...this.#attempts.values()].flatMap((attempt) => {
      if (!attempt.report.idle) attempt.silentMs += TICK_MS;
      // The first tick may have come right after the progress.
      const hangs = attempt.timeoutMs > 0 && attempt.silentMs - TICK_MS >= attempt.timeoutMs;
      return hangs ? this.#stop(attempt, "timeout") : [];
    });
  }

  #stop(attempt: TrackedAttempt | undefined, why: "ordered" | "timeout"): TrackerEffect[] {
    if (attempt?.report.state !== "running" || attempt.stop) return [];
    attempt.stop = why;
    return [{ kind: "kill", attemptId: attempt.report.attemptId }];
  }

  #heartbeat(): TrackerEffect {
    this.#heartbeatDue = false;
    const request = {
      tracker: this.#tracker,
      session: this.#session,
      sequence: ++this.#sequence,
      epoch: this.#epoch,
      ordersDone: this.#ordersDone,
      attempts: [...this.#attempts.values()].map(({ report }) => report),
      unhealthy: this.#unhealthy,
      jobs: this.#isRejoining ? [...this.#jobs] : [],
    };
    return { kind: "sendHeartbeat", request };
  }
}

function newReport(attemptId: string): AttemptReport {
  return {
    attemptId,
    state: "running",
    progress: 0,
    status: "",
    counters: [],
    hotKeys: [],
    failure: undefined,
    outputChecksum: 0,
    unreachableMaps: [],
    idle: false,
  };
}

function verdict({ stop, timeoutMs }: TrackedAttempt, outcome: Outcome<TaskResult>): Partial<AttemptReport> {
  if (stop === "ordered") return { state: "killed" };
  if ("result" in outcome) return { state: "succeeded", progress: 1, ...outcome.result };
  if (stop !== "timeout") return { state: "failed", failure: outcome.failure };
  const cause =
    `The task showed no progress for ${timeoutMs / 1000} s, and was stopped. ` +
    "If one call really takes that long, call context.progress() within it, or raise task.timeout.";
  return { state: "failed", failure: crashFailure({ ...outcome.failure.crash, cause }) };
}
