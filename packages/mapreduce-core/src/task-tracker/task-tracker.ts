import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";
import type { FileSystems } from "@tusker/filesystem";
import {
  type ByteStreams,
  type CancelTimer,
  type Clock,
  errorMessage,
  every,
  type Log,
  type StreamServer,
  silentLog,
  systemClock,
  type Transport,
} from "@tusker/rpc";
import type { HeartbeatRequest, Launch, TrackerInfo } from "../generated/job_tracker.js";
import { connectJobTracker } from "../job-tracker-client.js";
import { AttemptRunner, type Workshop } from "./attempt-runner.js";
import { JobStore } from "./job-store.js";
import { type LoadedProcess, ProcessPool } from "./process-pool.js";
import { StoredLogs, type TaskLogs } from "./task-logs.js";
import { LOCAL_TASK_HOST, type TaskHost } from "./task-process.js";
import { TICK_MS, type TrackerEffect, type TrackerEvent, TrackerState } from "./tracker-state.js";
import { trackerStreams } from "./tracker-streams.js";

/** Well above the time for which the JobTracker holds a heartbeat, and below a tracker's expiry. */
const HEARTBEAT_TIMEOUT_MS = 5000;

export interface TaskTrackerSettings {
  readonly mapSlots: number;
  readonly reduceSlots: number;
  /** How many processes are kept ready for the next job. */
  readonly spareProcesses: number;
}

/** One for each core, as long as each can have a gigabyte. */
const DEFAULT_SLOTS = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / 2 ** 30)));

export const DEFAULT_TASK_TRACKER_SETTINGS: TaskTrackerSettings = {
  mapSlots: DEFAULT_SLOTS,
  reduceSlots: DEFAULT_SLOTS,
  spareProcesses: 1,
};

export interface TaskTrackerOptions {
  readonly transport: Transport;
  readonly streams: ByteStreams;
  readonly fileSystems: FileSystems;
  /** An absolute path. Its `jobs` folder is emptied at the start and the end. */
  readonly folder: string;
  readonly node?: string;
  readonly rack?: string;
  readonly host?: TaskHost;
  /** Defaults to files in `folder`. */
  readonly logs?: TaskLogs;
  readonly settings?: Partial<TaskTrackerSettings>;
  readonly clock?: Clock;
  readonly log?: Log;
}

export interface TaskTracker {
  /** Takes over a process from `prepareJob`, which must have had the same host. */
  adopt(loaded: LoadedProcess): void;
  /** Kills every task, and resolves once their processes and files are gone. */
  close(): Promise<void>;
}

export async function startTaskTracker(options: TaskTrackerOptions): Promise<TaskTracker> {
  const { folder, fileSystems, node = "local", rack = "/default-rack", host = LOCAL_TASK_HOST } = options;
  const { mapSlots, reduceSlots, spareProcesses } = { ...DEFAULT_TASK_TRACKER_SETTINGS, ...options.settings };
  mkdirSync(folder, { recursive: true });
  const workshop: Workshop = {
    node,
    fileSystems,
    clock: options.clock ?? systemClock,
    jobTracker: connectJobTracker(options.transport),
    store: new JobStore(join(folder, "jobs"), fileSystems),
    pool: new ProcessPool({ host, folder, idleMax: Math.max(mapSlots, reduceSlots) }),
    logs: options.logs ?? new StoredLogs(join(folder, "logs")),
  };
  await workshop.store.clear();
  const server = await options.streams.serve(trackerStreams(workshop.store, workshop.logs));
  const info = { node, rack, endpoint: server.endpoint, mapSlots, reduceSlots };
  return new TrackerDaemon(workshop, server, info, spareProcesses, options.log ?? silentLog);
}

/** Performs a `TrackerState`'s effects, and feeds it what comes of them. */
class TrackerDaemon implements TaskTracker {
  readonly #workshop: Workshop;
  readonly #server: StreamServer;
  readonly #info: TrackerInfo;
  readonly #spareProcesses: number;
  readonly #log: Log;
  readonly #runners = new Map<string, { readonly runner: AttemptRunner; readonly done: Promise<void> }>();
  readonly #chores = new Set<Promise<unknown>>();
  readonly #closed = new AbortController();
  readonly #stopTicking: CancelTimer;
  /** Undefined between sessions. */
  #state: TrackerState | undefined;
  #reachable = true;

  constructor(workshop: Workshop, server: StreamServer, info: TrackerInfo, spareProcesses: number, log: Log) {
    this.#workshop = workshop;
    this.#server = server;
    this.#info = info;
    this.#spareProcesses = spareProcesses;
    this.#log = log;
    this.#stopTicking = every(workshop.clock, TICK_MS, () => this.#tick());
    this.#startSession();
  }

  adopt(loaded: LoadedProcess): void {
    this.#workshop.pool.adopt(loaded);
  }

  async close(): Promise<void> {
    this.#closed.abort();
    this.#stopTicking();
    await this.#endSession();
    await Promise.all([this.#server.close(), ...this.#chores]);
  }

  #startSession(): void {
    if (this.#closed.signal.aborted) return;
    this.#state = new TrackerState(this.#info, randomUUID());
    this.#warmUp();
    this.#step(this.#state, { kind: "tick" });
  }

  async #endSession(): Promise<void> {
    this.#state = undefined;
    await this.#killAttempts(() => true);
    await this.#workshop.pool.close();
    await this.#workshop.store.clear();
  }

  #warmUp(): void {
    if (!this.#closed.signal.aborted) this.#workshop.pool.warmUp(this.#spareProcesses);
  }

  #tick(): void {
    for (const { runner } of this.#runners.values())
      this.#chore("keep a task's log", async () => runner.collectOutput());
    if (this.#state) this.#step(this.#state, { kind: "tick" });
  }

  /** What happens to the work of an earlier session is of no interest. */
  #step(state: TrackerState, event: TrackerEvent): void {
    if (state !== this.#state) return;
    for (const effect of state.step(event)) this.#perform(state, effect);
  }

  #perform(state: TrackerState, effect: TrackerEffect): void {
    if (effect.kind === "sendHeartbeat") void this.#sendHeartbeat(state, effect.request);
    else if (effect.kind === "launch") this.#launch(state, effect.launch);
    else if (effect.kind === "kill") this.#runners.get(effect.attemptId)?.runner.kill();
    else if (effect.kind === "forgetJob")
      this.#chore("remove a job's files", () => this.#forgetJob(effect.jobId));
    else this.#chore("start a new session", () => this.#endSession().finally(() => this.#startSession()));
  }

  async #sendHeartbeat(state: TrackerState, request: HeartbeatRequest): Promise<void> {
    const { signal } = this.#closed;
    const event = await this.#workshop.jobTracker
      .heartbeat(request, { timeoutMs: HEARTBEAT_TIMEOUT_MS, signal })
      .then(
        (reply): TrackerEvent => ({ kind: "heartbeatAnswered", request, reply }),
        (error): TrackerEvent => {
          if (this.#reachable && !signal.aborted)
            this.#log.warn({ error: errorMessage(error) }, "The JobTracker does not answer");
          return { kind: "heartbeatFailed", request };
        },
      );
    this.#reachable = event.kind === "heartbeatAnswered";
    this.#step(state, event);
  }

  #launch(state: TrackerState, launch: Launch): void {
    const { attemptId } = launch;
    const runner = new AttemptRunner(this.#workshop, launch);
    const done = this.#chore("remove an attempt's files", async () => {
      const outcome = await runner.run((progress) =>
        this.#step(state, { kind: "attemptProgressed", attemptId, progress }),
      );
      this.#step(state, { kind: "attemptEnded", attemptId, outcome });
      await runner.removeScratch().finally(() => this.#runners.delete(attemptId));
    });
    this.#runners.set(attemptId, { runner, done });
  }

  async #forgetJob(jobId: string): Promise<void> {
    const { pool, store, logs, clock } = this.#workshop;
    await this.#killAttempts((runner) => runner.jobId === jobId);
    await Promise.all([pool.forgetJob(jobId), store.forget(jobId), logs.prune(clock.now())]);
    // Not as soon as a spare is taken: its successor's start would compete with the task.
    this.#warmUp();
  }

  async #killAttempts(chosen: (runner: AttemptRunner) => boolean): Promise<void> {
    const victims = [...this.#runners.values()].filter(({ runner }) => chosen(runner));
    for (const { runner } of victims) runner.kill();
    await Promise.all(victims.map(({ done }) => done));
  }

  /** Work whose failure must not end the tracker, and which `close` waits for. */
  #chore(purpose: string, work: () => Promise<void>): Promise<void> {
    const chore: Promise<void> = work()
      .catch((error) => this.#log.error({ error: errorMessage(error) }, `Could not ${purpose}`))
      .finally(() => this.#chores.delete(chore));
    this.#chores.add(chore);
    return chore;
  }
}
