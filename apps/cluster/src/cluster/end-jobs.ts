import { connectJobTracker, waitForJob } from "@tusker/mapreduce-core";
import { unlessAborted } from "@tusker/rpc";
import { allJobs } from "../job/pages.js";
import { ClusterConnection } from "./connection.js";
import type { ClusterFolder } from "./folder.js";

const WAIT_MS_MAX = 5000;

/** Kills running jobs while there is still a cluster to remove their files and tell their clients. */
export function endJobs(folder: ClusterFolder): Promise<void> {
  const signal = AbortSignal.timeout(WAIT_MS_MAX);
  return ClusterConnection.use(folder.access("full"), async ({ transport }) => {
    const jobTracker = connectJobTracker(transport);
    const jobs = await unlessAborted(allJobs(jobTracker), signal);
    const endings = jobs
      .filter(({ state }) => state === "RUNNING")
      .map(async ({ jobId }) => {
        await jobTracker.killJob({ jobId }, { signal });
        await waitForJob(jobTracker, jobId, { signal });
        process.stderr.write(`tusker: ended ${jobId}, which was still running.\n`);
      });
    await Promise.all(endings);
  });
}
