import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";
import type { FileSystems } from "@tusker/filesystem";
import { type ByteStreams, type Clock, type Log, silentLog, systemClock, type Transport } from "@tusker/rpc";
import { type CacheSettings, DEFAULT_CACHE_SETTINGS } from "../cache/distributed-cache.js";
import { connectJobTracker } from "../job-tracker-client.js";
import type { Workshop } from "./attempt-runner.js";
import { HealthMonitor, type HealthSettings } from "./health.js";
import { JobStore } from "./job-store.js";
import { ProcessExecutor } from "./process-executor.js";
import { type LoadedProcess, ProcessPool } from "./process-pool.js";
import { StoredLogs, type TaskLogs } from "./task-logs.js";
import { LOCAL_TASK_HOST, type TaskHost } from "./task-process.js";
import { TrackerDaemon } from "./tracker-daemon.js";
import { trackerStreams } from "./tracker-streams.js";

export interface TaskTrackerSettings extends CacheSettings {
  readonly mapSlots: number;
  readonly reduceSlots: number;
  /** How many processes are kept ready for the next job. */
  readonly spareProcesses: number;
}

/** One for each core, as long as each can have a gigabyte. */
const DEFAULT_SLOTS = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / 2 ** 30)));

export const DEFAULT_TASK_TRACKER_SETTINGS: TaskTrackerSettings = {
  ...DEFAULT_CACHE_SETTINGS,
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
  /** Left out, nothing is checked: a lone tracker that took no tasks would only keep its job waiting. */
  readonly health?: HealthSettings;
  readonly clock?: Clock;
  readonly log?: Log;
}

export interface TaskTracker {
  /** Takes over a process from `prepareJob`, which must have had the same host. */
  adopt(loaded: LoadedProcess): void;
  /** Starts processes for a job that is about to come with `maps` maps, the first of which has its own. */
  expect(maps: number): void;
  /** Takes no new tasks, and resolves once no job needs its running tasks or its map output. */
  drain(): Promise<void>;
  /** Kills every task, and resolves once their processes and files are gone. */
  close(): Promise<void>;
}

export async function startTaskTracker(options: TaskTrackerOptions): Promise<TaskTracker> {
  const { folder, fileSystems, node = "local", rack = "/default-rack", host = LOCAL_TASK_HOST } = options;
  const { mapSlots, reduceSlots, spareProcesses } = { ...DEFAULT_TASK_TRACKER_SETTINGS, ...options.settings };
  const { transport, clock = systemClock, log = silentLog } = options;
  mkdirSync(folder, { recursive: true });
  const workshop: Workshop = {
    node,
    fileSystems,
    clock,
    log,
    jobTracker: connectJobTracker(transport),
    store: new JobStore(join(folder, "jobs"), fileSystems, options.settings),
    pool: new ProcessPool({ host, folder, idleMax: Math.max(mapSlots, reduceSlots), spares: spareProcesses }),
    logs: options.logs ?? new StoredLogs(join(folder, "logs")),
  };
  await workshop.store.clear();
  const server = await options.streams.serve(trackerStreams(workshop.store, workshop.logs));
  const info = { node, rack, endpoint: server.endpoint, mapSlots, reduceSlots };
  workshop.pool.warmUp();
  const health = options.health && (await HealthMonitor.start(folder, options.health, clock, log));
  const executor = new ProcessExecutor(workshop);
  const daemon = new TrackerDaemon({
    info,
    executor,
    transport,
    clock,
    newSessionId: randomUUID,
    complaints: () => health?.complaints() ?? "",
    log,
  });
  return {
    adopt: (loaded) => workshop.pool.adopt(loaded),
    expect: (maps) => workshop.pool.warmUp(Math.min(maps, mapSlots) - 1),
    drain: () => daemon.drain(),
    async close() {
      health?.close();
      await daemon.close();
      await Promise.all([workshop.pool.close(), server.close()]);
    },
  };
}
