import type { FileSystems } from "@tusker/filesystem";
import { type CancelTimer, type Clock, errorMessage, type Log } from "@tusker/rpc";
import type { JobSpec } from "../../generated/job.js";
import type { FactRecorder } from "../journal/fact-recorder.js";
import type { Effect } from "../state/effects.js";
import type { JobTrackerState } from "../state/job-tracker-state.js";
import { endJob } from "./ending.js";
import type { History } from "./history.js";
import { LongPolls } from "./long-polls.js";
import { Notifier } from "./notifier.js";

export interface DriverParts {
  readonly state: JobTrackerState;
  readonly history: History;
  readonly recorder: FactRecorder | undefined;
  readonly synced: () => Promise<void>;
  readonly fileSystems: FileSystems;
  readonly clock: Clock;
  readonly log: Log;
}

/** Moves the state through time, and carries out its effects. */
export class Driver {
  /** By node. */
  readonly heartbeats: LongPolls;
  /** By job id. */
  readonly watchers: LongPolls;
  readonly #parts: DriverParts;
  readonly #notifier: Notifier;
  readonly #endings = new Set<Promise<void>>();
  #cancelTimer: CancelTimer | undefined;
  readonly #closing = new AbortController();

  constructor(parts: DriverParts) {
    this.#parts = parts;
    this.heartbeats = new LongPolls(parts.clock);
    this.watchers = new LongPolls(parts.clock);
    this.#notifier = new Notifier(parts.clock, parts.log);
  }

  /** To be called after every event. */
  advance(): void {
    if (this.#closing.signal.aborted) return;
    const { state, clock } = this.#parts;
    const nowMs = clock.now();
    for (const effect of state.advance(nowMs)) this.#perform(effect);
    this.#cancelTimer?.();
    this.#cancelTimer = clock.after(Math.max(1, Math.ceil(state.dueMs - nowMs)), () => this.advance());
  }

  /** Lets the commits and notifications that have begun come to their end. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#cancelTimer?.();
    this.#notifier.close();
    await Promise.all(this.#endings);
    await this.#parts.history.flush();
    this.heartbeats.close();
    this.watchers.close();
  }

  #perform(effect: Effect): void {
    switch (effect.kind) {
      case "orders":
        this.heartbeats.wake(effect.node);
        break;
      case "jobChanged":
        this.watchers.wake(effect.jobId);
        break;
      case "warning":
        this.#parts.log.warn({}, effect.message);
        break;
      case "settleOutput": {
        const ending = this.#end(effect.spec, effect.winners).finally(() => this.#endings.delete(ending));
        this.#endings.add(ending);
      }
    }
  }

  async #end(spec: JobSpec, winners: string[] | undefined): Promise<void> {
    const { log } = this.#parts;
    const { jobId, notification } = spec;
    try {
      const { status } = await endJob(this.#parts, spec, winners, this.#closing.signal);
      this.advance();
      log.info({ jobId, state: status.state }, "The job ended.");
      if (notification) await this.#notifier.notify(notification, status);
    } catch (error) {
      log.warn({ jobId }, `The job's end is left to the next JobTracker: ${errorMessage(error)}`);
    }
  }
}
