import type { FileSystems } from "@tusker/filesystem";
import { type Clock, type Log, serve, silentLog, systemClock, type Transport } from "@tusker/rpc";
import { JobTrackerDefinition } from "../../generated/job_tracker.js";
import { JOB_TRACKER_ADDRESS } from "../../job-tracker-client.js";
import type { Scheduler } from "../../scheduler/index.js";
import {
  DEFAULT_JOB_TRACKER_SETTINGS,
  type JobTrackerSettings,
  type PlacementSettings,
} from "../settings.js";
import { JobTrackerState } from "../state/job-tracker-state.js";
import { clientHandlers } from "./client-handlers.js";
import { Driver } from "./driver.js";
import { heartbeatHandler } from "./heartbeat-handler.js";
import { History } from "./history.js";
import { HistoryFolder } from "./history-folder.js";

export interface JobTrackerOptions {
  readonly transport: Transport;
  readonly fileSystems: FileSystems;
  readonly scheduler: Scheduler;
  readonly clock?: Clock;
  readonly log?: Log;
  readonly settings?: Partial<JobTrackerSettings>;
  /** A location. Without it, finished jobs are forgotten when the JobTracker stops. */
  readonly historyFolder?: string;
}

export interface JobTracker {
  /** Takes effect from the next slot. Throws, and keeps the old one, if it cannot take a running job. */
  setScheduler(scheduler: Scheduler): void;
  /** What is left out goes back to its default. */
  setPlacement(settings: Partial<PlacementSettings>): void;
  /** Waits for commits that have begun, but not for running jobs. */
  close(): Promise<void>;
}

export async function startJobTracker(options: JobTrackerOptions): Promise<JobTracker> {
  const { transport, fileSystems, scheduler, clock = systemClock, log = silentLog, historyFolder } = options;
  const settings = { ...DEFAULT_JOB_TRACKER_SETTINGS, ...options.settings };
  // To a tracker, 0 means that it has heard none.
  const epoch = Math.max(1, clock.now());
  const state = new JobTrackerState(epoch, scheduler, settings);
  const folder =
    historyFolder === undefined ? undefined : new HistoryFolder(fileSystems.locate(historyFolder));
  const parts = { state, history: new History(folder, settings, log), fileSystems, clock, log };
  const driver = new Driver(parts);
  const listener = await serve(transport, JOB_TRACKER_ADDRESS, JobTrackerDefinition, {
    ...clientHandlers(parts, driver, epoch),
    heartbeat: heartbeatHandler(parts, driver, epoch, settings.heartbeatIntervalMs),
  });

  return {
    setScheduler(scheduler) {
      state.setScheduler(scheduler);
      driver.advance();
    },
    setPlacement(placement) {
      state.setPlacement({ ...DEFAULT_JOB_TRACKER_SETTINGS, ...placement });
      driver.advance();
    },
    async close() {
      await Promise.all([listener.close(), driver.close()]);
    },
  };
}
