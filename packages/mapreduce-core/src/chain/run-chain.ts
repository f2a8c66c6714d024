import { posix } from "node:path";
import { copyFiles } from "../client/copy-files.js";
import type { PreparedJob } from "../client/prepare/prepare-job.js";
import { listParts, listResultFiles } from "../client/result/job-result.js";
import { type RunHooks, runToEnd } from "../client/run-to-end.js";
import type { JobCluster, JobRequest, SubmittedJob } from "../client/submit-job.js";
import type { JobStatus } from "../generated/job_tracker.js";

export interface ChainHooks extends RunHooks {
  /** May read what a job wrote besides its result, before the next job starts. */
  readonly onIntermediate?: (job: SubmittedJob) => Promise<void>;
  /** Has the last word on the request for each job of the chain, from 0. */
  readonly adjust?: (request: JobRequest, step: number) => JobRequest;
}

/**
 * Runs a job and each that follows it, on the result of the one before. Resolves with their statuses,
 * up to the first that did not succeed. However it ends, nothing is left of the results in between.
 */
export function runChain(
  cluster: JobCluster,
  first: PreparedJob,
  request: JobRequest,
  { adjust = (same) => same, onIntermediate, ...hooks }: ChainHooks = {},
): Promise<JobStatus[]> {
  if (!first.next) return runToEnd(cluster, first, adjust(request, 0), hooks).then((status) => [status]);

  async function runFrom(
    job: PreparedJob,
    inputs: readonly string[],
    earlier: readonly SubmittedJob[],
  ): Promise<JobStatus[]> {
    // One number cannot suit all jobs, and a step that asks for one reducer is wrong with more.
    const settings = { ...request.settings, reducers: job.reducers ?? request.settings?.reducers };
    const step = earlier.length;
    // A later job's input is gone by the time that anyone could look at it, or replay it.
    const nameInput =
      step === 0 ? request.nameInput : (location: string) => `job${step}/${posix.basename(location)}`;
    const own = adjust({ ...request, inputs, settings, nameInput }, step);
    const { next } = job;
    if (!next) {
      const status = await runToEnd(cluster, job, own, hooks);
      if (status.state === "SUCCEEDED") await keepOtherFiles(cluster, earlier, request.output);
      return [status];
    }
    let later: JobStatus[] = [];
    async function onResult(done: SubmittedJob): Promise<void> {
      await onIntermediate?.(done);
      if (step > 0) await deleteFiles(cluster, inputs);
      const parts = (await listParts(cluster, done)).map(({ location }) => location);
      later = await runFrom(await next!(), parts, [...earlier, done]);
    }
    const status = await runToEnd(cluster, job, { ...own, result: "intermediate" }, { ...hooks, onResult });
    return [status, ...later];
  }
  return runFrom(first, request.inputs, []);
}

async function deleteFiles({ fileSystems }: JobCluster, locations: readonly string[]): Promise<void> {
  for (const { fs, path } of locations.map((location) => fileSystems.locate(location))) await fs.delete(path);
}

/** What earlier jobs wrote besides their result, such as rejected records, joins the output as `job1-NAME`. */
async function keepOtherFiles(
  cluster: JobCluster,
  earlier: readonly SubmittedJob[],
  output: string | undefined,
): Promise<void> {
  if (output === undefined) return;
  for (const [step, job] of earlier.entries()) {
    const copies = (await listResultFiles(cluster, job))
      .filter(({ isPart }) => !isPart)
      .map(({ location, name }) => ({
        from: location,
        to: `${output}/${name.replace(/^(_[^/]*\/)?/, `$1job${step + 1}-`)}`,
      }));
    if (copies.length === 0) continue;
    await copyFiles(cluster.fileSystems, copies, undefined);
    // `--overwrite` takes a file that is newer than the marker for someone's own.
    const { fs, path } = cluster.fileSystems.locate(`${output}/_SUCCESS`);
    await fs.write(path, [], { overwrite: true });
  }
}

/** Why a chain did not succeed, if it did not. */
export function failureOf(statuses: readonly JobStatus[]): string | undefined {
  const { state, failure, jobId } = statuses.at(-1)!;
  return state === "SUCCEEDED" ? undefined : failure || `${jobId} was killed.`;
}
