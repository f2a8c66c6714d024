import {
  deliverResult,
  discardStagedResult,
  type JobRequest,
  type JobStatus,
  type PreparedJob,
  prepareJob,
  readResult,
  type SubmittedJob,
  submitJob,
  waitForJob,
} from "@tusker/mapreduce-core";
import { errorCode, errorMessage, RpcError, TIMEOUT, UNAVAILABLE } from "@tusker/rpc";
import type { Config } from "../config/config.js";
import { loadConfig } from "../config/load.js";
import { JOB_API_ENTRY, TASK_ENTRY } from "../entries.js";
import { UsageError } from "../errors.js";
import { writeStdout } from "../stdout.js";
import type { Backend } from "./backend.js";
import type { RunFlags } from "./command.js";
import { Interrupted, interruption, unlessAborted } from "./interruption.js";
import { ProgressDisplay } from "./progress.js";
import { summarise } from "./summary.js";

/** Whoever has pressed Ctrl-C will not sit out an outage. */
const KILL_MS_MAX = 10_000;

/** Returns the exit code. */
export async function run(jobFile: string, inputs: readonly string[], flags: RunFlags): Promise<number> {
  const { output, overwrite = false } = flags;
  if (output === "") throw new UsageError("-o needs a folder's name.");
  if (overwrite && output === undefined)
    throw new UsageError("--overwrite needs an output folder: add -o DIR.");
  if (flags.detach && !(flags.cluster && output?.startsWith("hdfs:/")))
    throw new UsageError("--detach needs a cluster, and an output folder on it: add -o hdfs:///DIR.");
  const config = await loadRunConfig(flags);
  const signal = interruption();
  const display = new ProgressDisplay(process.stderr);

  // Bundling and starting the daemons each take a good part of a small job's time, so they overlap.
  const preparing = prepareJob(jobFile, {
    aliases: { tusker: JOB_API_ENTRY },
    host: { entry: TASK_ENTRY },
    timeoutMs: config.job?.taskTimeoutMs,
    adopt: async (loaded) => (await opening).adopt?.(loaded) ?? false,
    signal,
  });
  const opening = openBackend(flags, config, display);
  await Promise.allSettled([preparing, opening]);
  const backend = await opening;
  try {
    const settings = { ...backend.defaults, ...config.job };
    const request = { inputs, output, overwrite, settings, params: config.params ?? {}, signal };
    if (flags.detach) return await reportDetached(await submitJob(backend, await preparing, request), flags);
    return await report(await runToEnd(backend, await preparing, request, display), flags);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    process.stderr.write("tusker: interrupted; the job left no output.\n");
    return error.exitCode;
  } finally {
    await backend.close();
  }
}

async function openBackend(
  { cluster }: RunFlags,
  config: Config,
  display: ProgressDisplay,
): Promise<Backend> {
  if (cluster) return (await import("./on-cluster.js")).connectToCluster(cluster, config);
  return (await import("./embedded.js")).startEmbedded(config, (bytes) => display.interject(bytes));
}

function loadRunConfig(flags: RunFlags): Promise<Config> {
  const shorthands = [
    { name: "job.reducers", value: flags.reducers, origin: "--reducers" },
    { name: "input.splitSize", value: flags.splitSize, origin: "--split-size" },
    { name: "job.queue", value: flags.queue, origin: "--queue" },
  ];
  return loadConfig(flags, { shorthands, freeNamesAreParams: true });
}

type Request = JobRequest & { readonly signal: AbortSignal };

async function runToEnd(
  backend: Backend,
  job: PreparedJob,
  request: Request,
  display: ProgressDisplay,
): Promise<JobStatus> {
  const submitted = await submitJob(backend, job, request);
  try {
    const status = await watch(backend, submitted, request.signal, display);
    if (status.state !== "SUCCEEDED") return status;
    if (request.output === undefined)
      await readResult(backend, submitted, (bytes) => unlessAborted(writeStdout(bytes), request.signal));
    else if (submitted.outputIsStaged) await deliverResult(backend, submitted, request);
    return status;
  } finally {
    await discardStagedResult(backend, submitted);
  }
}

async function watch(
  { jobTracker }: Backend,
  { jobId }: SubmittedJob,
  signal: AbortSignal,
  display: ProgressDisplay,
): Promise<JobStatus> {
  try {
    return await waitForJob(jobTracker, jobId, { signal, onProgress: (status) => display.update(status) });
  } catch (error) {
    if (!signal.aborted) throw error;
    await jobTracker.killJob({ jobId }, { timeoutMs: KILL_MS_MAX }).catch((cause: unknown) => {
      // Any other refusal means that the job has ended meanwhile; its last status tells.
      if (errorCode(cause) !== UNAVAILABLE && errorCode(cause) !== TIMEOUT) return;
      throw new RpcError(
        UNAVAILABLE,
        `Interrupted, but ${jobId} could not be killed: ${errorMessage(cause)}`,
      );
    });
    const status = await waitForJob(jobTracker, jobId);
    if (status.state === "KILLED") throw signal.reason;
    return status;
  } finally {
    display.clear();
  }
}

async function report(status: JobStatus, { json, output }: RunFlags): Promise<number> {
  const succeeded = status.state === "SUCCEEDED";
  if (json && output !== undefined) await writeStdout(`${JSON.stringify({ ...status, output })}\n`);
  else if (json) process.stderr.write(`${JSON.stringify({ ...status, output: undefined })}\n`);
  else if (succeeded) process.stderr.write(`${summarise(status, output)}\n`);
  if (!succeeded) process.stderr.write(`tusker: ${status.failure || `${status.jobId} was killed.`}\n`);
  return succeeded ? 0 : 1;
}

async function reportDetached({ jobId, output }: SubmittedJob, { json }: RunFlags): Promise<number> {
  await writeStdout(`${json ? JSON.stringify({ jobId, output }) : jobId}\n`);
  return 0;
}
