import { silentLog, systemClock } from "@tusker/rpc";
import type { Master } from "@tusker/rpc/master";
import type { Scheduler } from "../../scheduler/index.js";
import {
  DEFAULT_JOB_TRACKER_SETTINGS,
  DEFAULT_PLACEMENT_SETTINGS,
  type PlacementSettings,
} from "../settings.js";
import { ActiveJobTracker, type Succession } from "./active.js";
import type { JobTrackerOptions, JobTrackerParts } from "./options.js";

export type { JobTrackerOptions };

/** Its `close` waits for commits that have begun, but not for running jobs. */
export interface JobTracker extends Master {
  /** Takes effect from the next slot. Throws, and keeps the old one, if it cannot take a running job. */
  setScheduler(scheduler: Scheduler): void;
  /** What is left out goes back to its default. */
  setPlacement(settings: Partial<PlacementSettings>): void;
}

/** Resolves once the JobTracker answers or, with `hasStandby`, once it follows the journal that it shares. */
export async function startJobTracker(options: JobTrackerOptions): Promise<JobTracker> {
  const { clock = systemClock, random = Math.random, log = silentLog, folder } = options;
  if (folder === undefined && (options.journal || options.hasStandby)) {
    throw new TypeError("A JobTracker with a journal or a standby needs a `folder` too.");
  }
  const settings = { ...DEFAULT_JOB_TRACKER_SETTINGS, ...options.settings };
  let parts: JobTrackerParts = { ...options, clock, random, log, settings };
  let active: ActiveJobTracker | undefined;

  async function lead(succession: Succession): Promise<{ close(): Promise<void> }> {
    active = new ActiveJobTracker(parts, succession);
    const service = await active.serve();
    return {
      close() {
        active = undefined;
        return service.close();
      },
    };
  }

  async function startInMemory(): Promise<Master> {
    // To a tracker, 0 means that it has heard none.
    const { close } = await lead({ epoch: Math.max(1, clock.now()), synced: async () => {} });
    return { isActive: true, failed: new Promise(() => {}), close };
  }

  const master =
    folder === undefined
      ? await startInMemory()
      : await (await import("../journal/journalled.js")).startJournalled(parts, folder, lead);

  return {
    get isActive() {
      return active !== undefined && master.isActive;
    },
    failed: master.failed,
    close: () => master.close(),
    setScheduler(scheduler) {
      active?.setScheduler(scheduler);
      parts = { ...parts, scheduler };
    },
    setPlacement(placement) {
      parts = { ...parts, settings: { ...settings, ...DEFAULT_PLACEMENT_SETTINGS, ...placement } };
      active?.setPlacement(parts.settings);
    },
  };
}
