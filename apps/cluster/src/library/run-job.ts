import { fileURLToPath } from "node:url";
import {
  counterTable,
  failureOf,
  JobError,
  type JobStatus,
  paramsOf,
  prepareJob,
  readRecords,
  runChain,
} from "@tusker/mapreduce-core";
import type { Pair } from "@tusker/mapreduce-core/job";
import { loadConfig } from "../config/load.js";
import { type RunPlan, withSession } from "../run/session.js";
import type { JobProgress, RunOptions, RunResult } from "./types.js";

const OPTIONS: Readonly<Record<keyof RunOptions, true>> = {
  inputs: true,
  output: true,
  overwrite: true,
  params: true,
  settings: true,
  files: true,
  archives: true,
  cluster: true,
  signal: true,
  onProgress: true,
  onLog: true,
};

export async function runJob(job: string | URL, options: RunOptions): Promise<RunResult> {
  const plan = await planFor(jobFile(job), checked(options));
  // A callback that throws must not leave the job running.
  const stop = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
  const guarded =
    <Event>(callback: (event: Event) => unknown) =>
    (event: Event): void => {
      try {
        callback(event);
      } catch (error) {
        stop.abort(error);
      }
    };
  const { onProgress, onLog = (bytes) => process.stderr.write(bytes) } = options;
  signal.throwIfAborted();

  return withSession(plan, { signal, onLog: guarded(onLog) }, async ({ backend, job, request }) => {
    let records: Pair[] = [];
    const statuses = await runChain(backend, job, request, {
      onProgress: guarded((status) => onProgress?.(progressOf(status))),
      async onResult(submitted) {
        records = await readRecords(backend, submitted);
      },
    });
    stop.signal.throwIfAborted();
    const failure = failureOf(statuses);
    if (failure !== undefined) throw new JobError(failure);
    return {
      records,
      counters: counterTable(statuses.flatMap(({ counters }) => counters)),
      jobs: statuses.map(({ jobId, name, counters }) => ({ jobId, name, counters: counterTable(counters) })),
    };
  });
}

function jobFile(job: unknown): string {
  if (job instanceof URL || (typeof job === "string" && job.startsWith("file:"))) return fileURLToPath(job);
  if (typeof job === "string") return job;
  throw new TypeError(
    "runJob takes the path or URL of a job's file, because a job's functions cannot be sent to other processes: " +
      'runJob(new URL("./job.ts", import.meta.url), …). To run a job object on an array, use testJob.',
  );
}

/** Programs in JavaScript have no compiler to tell them, and a misspelt `output` would go unnoticed. */
function checked(options: RunOptions): RunOptions {
  const unknown = Object.keys(options ?? {}).find((name) => !Object.hasOwn(OPTIONS, name));
  if (unknown)
    throw new TypeError(`runJob has no option "${unknown}". It has ${Object.keys(OPTIONS).join(", ")}.`);
  const { inputs, files = [], archives = [], output } = options ?? {};
  for (const [name, list] of Object.entries({ inputs, files, archives })) {
    if (!Array.isArray(list) || list.some((item) => typeof item !== "string" || item === ""))
      throw new TypeError(`runJob's "${name}" must be an array of paths.`);
  }
  if (output === "") throw new TypeError(`runJob's "output" needs a folder's name.`);
  return options;
}

async function planFor(file: string, options: RunOptions): Promise<RunPlan> {
  const { inputs, output, overwrite = false, files, archives, settings = {}, params } = options;
  const shorthands = Object.entries(settings).map(([name, value]) => ({ name, value, origin: "settings" }));
  const config = await loadConfig({}, { shorthands });
  return {
    prepare: (prepareOptions) => prepareJob(file, prepareOptions),
    config: { ...config, params: { ...config.params, ...paramsOf(params) } },
    cluster: options.cluster ?? process.env.TUSKER_CLUSTER,
    result: "records",
    inputs,
    output,
    overwrite,
    files,
    archives,
  };
}

function progressOf({ jobId, name, maps, reduces }: JobStatus): JobProgress {
  return { jobId, name, map: maps!.progress, reduce: reduces!.progress };
}
