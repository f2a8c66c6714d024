import type { FileSystems } from "@tusker/filesystem";
import type { Clock, Journal, Log, Transport } from "@tusker/rpc";
import type { CheckpointStore, MasterOptions } from "@tusker/rpc/master";
import type { Scheduler } from "../../scheduler/index.js";
import type { JobTrackerSettings } from "../settings.js";

export interface JobTrackerOptions
  extends Pick<MasterOptions<unknown>, "hasStandby" | "takeoverMs" | "checkpointEntries" | "roleChanged"> {
  readonly transport: Transport;
  readonly fileSystems: FileSystems;
  readonly scheduler: Scheduler;
  readonly clock?: Clock;
  /** From 0 up to 1. */
  readonly random?: () => number;
  readonly log?: Log;
  readonly settings?: Partial<JobTrackerSettings>;
  /** A local path for the journal and its checkpoint. Without it, running jobs end with the JobTracker. */
  readonly folder?: string | undefined;
  /** These take the place of what is in `folder`. The JobTracker closes the journal when it stops. */
  readonly journal?: Journal | undefined;
  readonly checkpoints?: CheckpointStore | undefined;
  /** A location for a file on each finished job. Without it, only the latest jobs' attempts are kept. */
  readonly historyFolder?: string;
  /** The location in which clients make their jobs' folders. Those never submitted are deleted after a day. */
  readonly stagingFolder?: string;
}

/** The options with their defaults. */
export interface JobTrackerParts extends JobTrackerOptions {
  readonly clock: Clock;
  readonly random: () => number;
  readonly log: Log;
  readonly settings: JobTrackerSettings;
}
