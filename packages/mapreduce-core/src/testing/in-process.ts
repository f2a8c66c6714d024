import { mkdirSync, readdirSync, renameSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { FileSystems } from "@tusker/filesystem";
import { readRecords } from "../client/result/job-result.js";
import { SortMemory } from "../collect/collector.js";
import { JobError } from "../errors.js";
import type { Counter, TaskKind } from "../generated/job.js";
import { formatAttemptId, formatJobId } from "../ids.js";
import type { Pair } from "../job/data.js";
import type { Job } from "../job/define-job.js";
import type { JobManifest } from "../manifest.js";
import { partitionsByRange } from "../order/job-order.js";
import { mergeCompared } from "../order/merge-compared.js";
import { DEFAULT_JOB_SETTINGS as settings } from "../settings.js";
import { PagePool } from "../shuffle/page-pool.js";
import { Reporter } from "../task/reporter.js";
import { runAttempt } from "../task/run-attempt.js";
import type { MapOutputSource } from "../task/umbilical.js";

const JOB_ID = formatJobId(0, 0);
const NODE = "this process";

export interface InProcessRun extends Pick<JobManifest, "splits" | "params"> {
  readonly job: Job;
  readonly reducers: number;
  /** A job that another follows hands over its parts in turn, and not merged by key. */
  readonly isLast: boolean;
  readonly folder: string;
}

let sortMemory: SortMemory | undefined;

/** Stands in for the trackers: runs every map and then every reducer, one at a time. */
export async function runInProcess(run: InProcessRun): Promise<{ records: Pair[]; counters: Counter[] }> {
  const { job, splits, params, reducers, folder } = run;
  const keyedOutput = run.isLast && reducers > 1;
  // With no sample to go by, the first reducer takes the whole range of keys.
  const boundaries = partitionsByRange(job) ? [] : undefined;
  const manifest: JobManifest = {
    settings,
    params,
    splits,
    keyedOutput,
    printed: true,
    typedResult: true,
    boundaries,
  };
  const fileSystems = new FileSystems();
  const output = join(folder, "output");
  const committer = fileSystems
    .locate(output)
    .fs.committer({ path: output, jobId: JOB_ID, overwrite: false });
  const writers: string[] = [];
  const counters: Counter[] = [];
  const mapOutputs: MapOutputSource[] = [];

  async function runTask(kind: TaskKind, index: number): Promise<void> {
    const attemptId = formatAttemptId(JOB_ID, kind, index, 0);
    const scratchFolder = join(folder, attemptId);
    const path = `${scratchFolder}.out`;
    mkdirSync(scratchFolder);
    const result = await runAttempt({
      job,
      manifest,
      order: {
        task: { jobId: JOB_ID, attemptId, kind, index, attempt: 0 },
        node: NODE,
        jobFolder: folder,
        scratchFolder,
        workFolder: process.cwd(),
        mapOutputPath: path,
        reducers,
        outputFolder: committer.attemptFolder(attemptId),
      },
      connections: { fileSystems },
      reporter: new Reporter(() => {}),
      helper: tooMuchData,
      sortMemory: () => (sortMemory ??= new SortMemory(settings.sortBufferBytes, settings.spillFraction)),
      shuffleMemory: () => new PagePool(0),
      mapOutputs: async (from) => mapOutputs.slice(from),
    });
    counters.push(...result.counters);
    if (kind === "reduce" || reducers === 0) writers.push(attemptId);
    else mapOutputs.push({ mapIndex: index, attemptId, node: NODE, endpoint: "", path });
  }

  mkdirSync(folder, { recursive: true });
  for (const index of splits.keys()) await runTask("map", index);
  for (let index = 0; index < reducers; index++) await runTask("reduce", index);
  await committer.commit(writers);
  if (keyedOutput && job.compare) await mergeInPlace(job, output, folder);
  const submitted = {
    jobId: JOB_ID,
    maps: splits.length,
    reducers,
    output,
    outputIsStaged: true,
    keyedOutput,
  };
  return { records: await readRecords({ fileSystems, stagingFolder: folder }, submitted), counters };
}

/** Leaves one part, as a real run would have another process do. */
async function mergeInPlace(job: Job, output: string, scratchFolder: string): Promise<void> {
  const paths = readdirSync(output)
    .filter((name) => name.startsWith("part-"))
    .map((name) => join(output, name));
  const parts = paths.map((path) => ({ path, start: 0, bytes: statSync(path).size }));
  const merged = await mergeCompared(job, parts, scratchFolder);
  for (const path of paths) rmSync(path, { force: true });
  // A part has no index after its run.
  truncateSync(merged.path, merged.bytes);
  renameSync(merged.path, paths[0]!);
}

function tooMuchData(): never {
  throw new JobError("One map has emitted more than testJob can sort in memory. Use more maps, or runJob.");
}
