import { text } from "node:stream/consumers";
import { JobError } from "../../errors.js";
import type { Boundaries } from "../../order/ranges.js";
import { followJob } from "../follow-job.js";
import { type PlannedJob, postJob } from "../post-job.js";
import type { JobCluster } from "../submit-job.js";
import type { SamplePlan } from "./sample-plan.js";

/**
 * Finds where each of a job's parts should start, by running its bundle as a sampling job. The keys
 * come from the user's `map`, which needs all that a task has and a client may not: the workers' files too.
 */
export async function sampleBoundaries(
  cluster: JobCluster,
  job: PlannedJob,
  { splits, sampling }: SamplePlan,
  signal: AbortSignal | undefined,
): Promise<Boundaries> {
  const { jobId } = await cluster.jobTracker.newJob({});
  const { params, replayCommand } = job.manifest;
  // Both go when the job's own folder does.
  const folder = `${job.spec.folder}/sample`;
  const output = `${job.spec.folder}/boundaries`;
  await postJob(
    cluster,
    {
      ...job,
      spec: {
        ...job.spec,
        jobId,
        name: `${job.spec.name} (sample)`,
        folder,
        reducers: 1,
        output,
        overwrite: false,
      },
      settings: { ...job.settings, notificationUrl: "" },
      splits,
      // As if to be printed, which is plain text whatever the settings.
      manifest: { params, replayCommand, printed: true, keyedOutput: false, sampling },
    },
    signal,
  );
  const { state, failure } = await followJob(cluster, jobId, signal);
  if (state !== "SUCCEEDED")
    throw new JobError(failure || `${jobId}, which samples the job's keys, was killed.`);
  const { fs, path } = cluster.fileSystems.locate(`${output}/part-r-00000`);
  return (await text(fs.read(path))).split("\n").slice(0, -1);
}
