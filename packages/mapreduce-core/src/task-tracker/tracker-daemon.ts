import { type CancelTimer, type Clock, errorMessage, every, type Log, type Transport } from "@tusker/rpc";
import type { HeartbeatRequest, Launch, TrackerInfo } from "../generated/job_tracker.js";
import { connectJobTracker, type JobTrackerClient } from "../job-tracker-client.js";
import { Chores } from "./chores.js";
import type { AttemptExecutor } from "./executor.js";
import { TICK_MS, type TrackerEffect, type TrackerEvent, TrackerState } from "./tracker-state.js";

/** Well above the time for which the JobTracker holds a heartbeat, and below a tracker's expiry. */
const HEARTBEAT_TIMEOUT_MS = 5000;
const DRAINING = "It is shutting down.";

export interface TrackerDaemonOptions {
  readonly info: TrackerInfo;
  readonly executor: AttemptExecutor;
  readonly transport: Transport;
  readonly clock: Clock;
  /** Names a session. No two on one node may be alike. */
  readonly newSessionId: () => string;
  /** Why the node should get no new tasks; empty while it is fit. */
  readonly complaints?: () => string;
  readonly log: Log;
}

interface RunningAttempt {
  readonly jobId: string;
  readonly killer: AbortController;
  readonly ended: Promise<unknown>;
}

/** Performs a `TrackerState`'s effects, and feeds it what comes of them. It starts when it is made. */
export class TrackerDaemon {
  readonly #options: TrackerDaemonOptions;
  readonly #jobTracker: JobTrackerClient;
  readonly #running = new Map<string, RunningAttempt>();
  readonly #chores: Chores;
  readonly #closed = new AbortController();
  readonly #stopTicking: CancelTimer;
  /** Undefined between sessions. */
  #state: TrackerState | undefined;
  #reachable = true;
  /** Set while it drains. */
  #drained: (() => void) | undefined;

  constructor(options: TrackerDaemonOptions) {
    this.#options = options;
    this.#jobTracker = connectJobTracker(options.transport);
    this.#chores = new Chores(options.log);
    this.#stopTicking = every(options.clock, TICK_MS, () => this.#tick());
    this.#startSession(0);
  }

  /** Asks for no more tasks, and resolves once every job that has run here is over. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.#drained = resolve;
    });
  }

  /** Kills every attempt, and resolves once the executor has forgotten every job. */
  async close(): Promise<void> {
    this.#closed.abort();
    this.#stopTicking();
    await this.#endSession();
    await this.#chores.finished();
  }

  #startSession(epochMin: number): void {
    if (this.#closed.signal.aborted) return;
    this.#state = new TrackerState(this.#options.info, this.#options.newSessionId(), epochMin);
    this.#tick();
  }

  #tick(): void {
    const unhealthy = this.#drained ? DRAINING : (this.#options.complaints?.() ?? "");
    this.#step(this.#state, { kind: "tick", unhealthy });
  }

  async #endSession(): Promise<void> {
    this.#state = undefined;
    await this.#killAttempts(() => true);
    await this.#options.executor.forgetAll();
  }

  /** What happens to the work of an earlier session is of no interest. */
  #step(state: TrackerState | undefined, event: TrackerEvent): void {
    if (!state || state !== this.#state) return;
    for (const effect of state.step(event)) this.#perform(state, effect);
  }

  #perform(state: TrackerState, effect: TrackerEffect): void {
    if (effect.kind === "sendHeartbeat") void this.#sendHeartbeat(state, effect.request);
    else if (effect.kind === "launch") this.#launch(state, effect.launch);
    else if (effect.kind === "kill") this.#running.get(effect.attemptId)?.killer.abort();
    else if (effect.kind === "forgetJob")
      this.#chores.start("remove a job's files", () => this.#forgetJob(effect.jobId));
    else
      this.#chores.start("start a new session", () =>
        this.#endSession().finally(() => this.#startSession(effect.epoch)),
      );
  }

  async #sendHeartbeat(state: TrackerState, request: HeartbeatRequest): Promise<void> {
    const { signal } = this.#closed;
    const event = await this.#jobTracker.heartbeat(request, { timeoutMs: HEARTBEAT_TIMEOUT_MS, signal }).then(
      (reply): TrackerEvent => ({ kind: "heartbeatAnswered", request, reply }),
      (error): TrackerEvent => {
        if (this.#reachable && !signal.aborted)
          this.#options.log.warn({ error: errorMessage(error) }, "The JobTracker does not answer");
        return { kind: "heartbeatFailed", request };
      },
    );
    this.#reachable = event.kind === "heartbeatAnswered";
    this.#step(state, event);
    // Until the JobTracker has heard, a task may be on its way.
    if (request.unhealthy === DRAINING && state.isIdle) this.#drained?.();
  }

  #launch(state: TrackerState, launch: Launch): void {
    const { attemptId, job } = launch;
    const killer = new AbortController();
    const ended = this.#options.executor
      .run(launch, {
        signal: killer.signal,
        onProgress: (progress) => this.#step(state, { kind: "attemptProgressed", attemptId, progress }),
      })
      .then((outcome) => {
        this.#running.delete(attemptId);
        this.#step(state, { kind: "attemptEnded", attemptId, outcome });
      });
    this.#running.set(attemptId, { jobId: job!.jobId, killer, ended });
  }

  async #forgetJob(jobId: string): Promise<void> {
    await this.#killAttempts((attempt) => attempt.jobId === jobId);
    await this.#options.executor.forgetJob(jobId);
  }

  async #killAttempts(chosen: (attempt: RunningAttempt) => boolean): Promise<void> {
    const victims = [...this.#running.values()].filter(chosen);
    for (const { killer } of victims) killer.abort();
    await Promise.all(victims.map(({ ended }) => ended));
  }
}
