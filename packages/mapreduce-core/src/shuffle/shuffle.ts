import { join } from "node:path";
import { type ByteStreams, type CancelTimer, type Clock, systemClock, Watchdog } from "@tusker/rpc";
import { FirstFailure } from "../first-failure.js";
import { TrackerRequest } from "../generated/task_tracker.js";
import type { Run } from "../runs/run.js";
import { findPartition } from "../runs/run-file.js";
import type { RunSet } from "../runs/run-set.js";
import type { TaskSettings } from "../settings.js";
import type { MapOutputSource } from "../task/umbilical.js";
import { ReceiverError, receiveRun } from "./copier.js";
import { FetchPlan } from "./fetch-plan.js";
import { mapOutputName } from "./map-output-names.js";
import type { PagePool } from "./page-pool.js";
import { TransferMeter } from "./transfer-meter.js";

/** A node that is paused, or cut off, neither answers nor hangs up. */
const STALL_MS = 10_000;
const UNREACHABLE_REPORTED_MAX = 100;

export interface ShuffleOptions {
  /** Receives each map's run. */
  readonly runs: RunSet;
  readonly maps: number;
  readonly partition: number;
  readonly folder: string;
  readonly settings: Pick<TaskSettings, "shuffleCopiers" | "mergeFactor">;
  readonly pool: PagePool;
  readonly streams: ByteStreams | undefined;
  /** Waits for the job's map outputs past the first `from`. */
  readonly mapOutputs: (from: number) => Promise<readonly MapOutputSource[]>;
  readonly onProgress: () => void;
  readonly onWaiting: (idle: boolean, unreachableMaps: string[]) => void;
  readonly clock?: Clock;
}

/** Gathers one reducer's share of every map's output. What is on its own node is left where it lies. */
export class Shuffle {
  bytes = 0;
  failures = 0;
  /** What came from other nodes, and for how long something was on its way. */
  readonly transfer = new TransferMeter();
  readonly #options: ShuffleOptions;
  readonly #plan: FetchPlan;
  readonly #clock: Clock;
  /** By map. */
  readonly #retries = new Map<number, CancelTimer>();
  /** Of the runs that have arrived whole. */
  readonly #pages: Uint8Array[] = [];
  #listening = false;
  readonly #failure = new FirstFailure();
  #wake: () => void = () => {};

  constructor(options: ShuffleOptions) {
    this.#options = options;
    this.#plan = new FetchPlan(options.maps);
    this.#clock = options.clock ?? systemClock;
    options.pool.clear();
  }

  fractionFetched(): number {
    return this.#plan.fractionFetched();
  }

  async run(): Promise<void> {
    const plan = this.#plan;
    while (plan.fractionFetched() < 1) {
      const woken = new Promise<void>((resolve) => (this.#wake = resolve));
      this.#failure.rethrow();
      if (!this.#listening) this.#inBackground(this.#listen());
      while (plan.fetching < this.#options.settings.shuffleCopiers) {
        const source = plan.start();
        if (!source) break;
        this.#inBackground(this.#fetch(source));
      }
      // An idle task is never timed out, and a merge runs the job's own code.
      this.#sayIfIdle(false);
      await this.#mergeAhead();
      this.#sayIfIdle(plan.fetching === 0);
      await woken;
    }
    for (const cancel of this.#retries.values()) cancel();
    this.#options.onWaiting(false, []);
  }

  #sayIfIdle(idle: boolean): void {
    this.#options.onWaiting(idle, this.#plan.unreachable(UNREACHABLE_REPORTED_MAX));
  }

  #inBackground(work: Promise<void>): void {
    work.catch((error: unknown) => this.#failure.keep(error)).then(() => this.#wake());
  }

  async #listen(): Promise<void> {
    this.#listening = true;
    this.#plan.announce(await this.#options.mapOutputs(this.#plan.announced));
    this.#listening = false;
  }

  async #fetch(source: MapOutputSource): Promise<void> {
    try {
      const run = await this.#open(source);
      this.#options.runs.addRun(source.mapIndex, run, source.path === undefined);
      this.#plan.succeeded(source);
      this.bytes += run.bytes;
      if ("chunks" in run) for (const page of run.chunks) this.#pages.push(page);
    } catch (error) {
      if (error instanceof ReceiverError) throw error.cause;
      this.failures++;
      this.#retryLater(source.mapIndex, this.#plan.failed(source));
    }
  }

  #retryLater(map: number, delayMs: number): void {
    this.#retries.get(map)?.();
    const cancel = this.#clock.after(delayMs, () => {
      this.#plan.retry(map);
      this.#wake();
    });
    this.#retries.set(map, cancel);
  }

  async #open({ path, endpoint, attemptId }: MapOutputSource): Promise<Run> {
    const { partition, streams, folder, pool, onProgress } = this.#options;
    if (attemptId === "") return { name: "a map that was given up", chunks: [], bytes: 0 };
    if (path !== undefined) return findPartition(path, partition);
    if (!streams) {
      const cause = new Error("A map ran on another node, but the task entry supplies no byte streams.");
      throw new ReceiverError(cause.message, { cause });
    }
    const request = TrackerRequest.encode({
      attemptId,
      what: { $case: "partition", value: partition },
    }).finish();
    const watchdog = new Watchdog(this.#clock, STALL_MS);
    watchdog.restart();
    const chunks = streams.exchange(endpoint, request, { signal: watchdog.signal });
    const received = receiveRun(chunks, join(folder, mapOutputName(attemptId)), pool, () => {
      watchdog.restart();
      onProgress();
    });
    return this.transfer.measure(received).finally(() => watchdog.stop());
  }

  /** With no more maps than the last merge can read, any earlier merge would be wasted work. */
  async #mergeAhead(): Promise<void> {
    const { runs, maps, settings, pool } = this.#options;
    if (maps <= settings.mergeFactor) return;
    if (pool.share(this.#pages.length) > 2 / 3) {
      const pages = this.#pages.splice(0);
      await runs.moveMemoryToDisk();
      pool.giveBack(pages);
    }
    await runs.mergeAhead();
  }
}
