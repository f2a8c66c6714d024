import { setTimeout as sleep } from "node:timers/promises";
import { HdfsFileSystem } from "@tusker/hdfs/client";
import { connectJobTracker, type JobStatus, type JobTrackerClient } from "@tusker/mapreduce-core";
import type { ClusterConnection } from "../cluster/connection.js";
import type { Daemon } from "../cluster/daemons.js";
import { allJobs } from "../job/pages.js";
import { withCallOptions } from "./call-options.js";

/** Too short for the transport to send a request again, and so for it to reach a successor. */
const BAIT_MS = 200;
const PROBE_INTERVAL_MS = 100;
const FAIL_OVER_MS_MAX = 30_000;

/** An order for a master that has just been paused. It finds the order when it wakes, and must not obey. */
export interface Bait {
  lay(): Promise<unknown>;
  wasTaken(): Promise<boolean>;
}

/** How to put one kind of master to the test. */
export interface MasterTrial {
  /** Resolves if a master is serving. */
  probe(): Promise<unknown>;
  prepareBait(run: number, sorting: Promise<unknown>): Promise<Bait>;
}

export async function masterTrials(
  connection: ClusterConnection,
): Promise<Partial<Record<Daemon["role"], MasterTrial>>> {
  const { transport } = connection;
  const hasty = withCallOptions(transport, { timeoutMs: BAIT_MS });
  const streams = await connection.blockStreams();
  const hdfs = new HdfsFileSystem({ transport, streams, patienceMs: 0 });
  const jobTracker = connectJobTracker(transport);
  return {
    namenode: {
      // A change, since safe mode lets reads through.
      probe: () => hdfs.setAttributes("/", { modifiedMs: Date.now() }),
      prepareBait: async (run) => ({
        lay: () =>
          new HdfsFileSystem({ transport: hasty, streams, patienceMs: 0 }).makeDirectory(`/bait-${run}`),
        wasTaken: async () => (await hdfs.stat(`/bait-${run}`)) !== undefined,
      }),
    },
    jobtracker: {
      probe: () => jobTracker.listTrackers({ after: "" }),
      async prepareBait(_run, sorting) {
        const running = await runningJobs(jobTracker, sorting);
        return {
          lay: () => Promise.all(running.map(({ jobId }) => connectJobTracker(hasty).killJob({ jobId }))),
          wasTaken: async () => (await allJobs(jobTracker)).some(({ state }) => state === "KILLED"),
        };
      },
    },
  };
}

/** Waits for the sort to be submitted. Empty if it has ended. */
async function runningJobs(jobTracker: JobTrackerClient, sorting: Promise<unknown>): Promise<JobStatus[]> {
  const ended = sorting.then(() => true);
  for (;;) {
    const running = (await allJobs(jobTracker)).filter(({ state }) => state === "RUNNING");
    if (running.length > 0 || (await Promise.race([ended, sleep(PROBE_INTERVAL_MS, false)]))) return running;
  }
}

/** How long it is until a master serves. Each probe is a new request, so that no retry delay is counted. */
export async function timeFailOver({ probe }: MasterTrial, signal: AbortSignal): Promise<number> {
  const startMs = performance.now();
  let servedMs: number | undefined;
  while (servedMs === undefined) {
    if (performance.now() - startMs > FAIL_OVER_MS_MAX) {
      throw new Error(`The standby had not taken over after ${FAIL_OVER_MS_MAX / 1000} s.`);
    }
    probe().then(
      () => (servedMs ??= performance.now()),
      () => {},
    );
    await sleep(PROBE_INTERVAL_MS, undefined, { signal });
  }
  return servedMs - startMs;
}
