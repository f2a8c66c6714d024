import { type FileSystems, formatLocation, isWithin, systemUser } from "@tusker/filesystem";
import type { Clock } from "@tusker/rpc";
import { JobError } from "../errors.js";
import type { JobTrackerClient } from "../job-tracker-client.js";
import { DEFAULT_JOB_SETTINGS, type JobSettings } from "../settings.js";
import { streamingSplitBytes } from "../streaming/splits.js";
import type { StreamingJob } from "../streaming/streaming-job.js";
import type { InputFile } from "./inputs/input-files.js";
import { findJobInputs, planJobSplits, settleReducers } from "./inputs/job-inputs.js";
import { sampleBoundaries } from "./inputs/sample-boundaries.js";
import { planSample } from "./inputs/sample-plan.js";
import { findSideFiles, type SideFileRequest, withTables } from "./inputs/side-files.js";
import { evenSplitBytes, planSplits, reducersFor, type Split, workBytes } from "./inputs/split-plan.js";
import { isLocal, stageInputFiles, stageSideFiles } from "./inputs/stage-files.js";
import { type PlannedJob, postJob } from "./post-job.js";
import type { PreparedJob } from "./prepare/prepare-job.js";

/** A map-only job's files follow its splits, so those must not depend on the cluster's size. */
const MAP_ONLY_SLOTS = 16;

/** A client's view of a cluster, embedded or not. */
export interface JobCluster {
  readonly jobTracker: JobTrackerClient;
  readonly fileSystems: FileSystems;
  /** The location of a folder that every daemon can reach. If it is not local, they cannot reach local files. */
  readonly stagingFolder: string;
  /** The most replicas that a file in that folder can have. */
  readonly replicasMax?: number;
  readonly clock?: Clock;
}

export interface JobRequest extends SideFileRequest {
  /** Files, folders, globs, or `-` for standard input; each as `NAME=PATH` if the job has named inputs. */
  readonly inputs: readonly string[];
  /** What tasks and messages call an input file, instead of its location. */
  readonly nameInput?: ((location: string) => string) | undefined;
  /** Left out, the result waits in the staging folder for `readResult`. */
  readonly output?: string | undefined;
  readonly overwrite?: boolean;
  /**
   * `records`: with no `output`, the result is for `readRecords`. `intermediate`: it is for another
   * job, and waits in the staging folder; `output` is only checked.
   */
  readonly result?: "records" | "intermediate" | undefined;
  /** Has the last word on the splits. */
  readonly recut?: (splits: readonly Split[]) => Split[];
  readonly params?: Readonly<Record<string, string>>;
  readonly settings?: Partial<JobSettings>;
  /** The words of a command that calls `replayRecord`. A failure completes it with a record's file and offset. */
  readonly replayCommand?: readonly string[] | undefined;
  /** Makes it a Streaming job, whose bundle only names its formats. */
  readonly streaming?: StreamingJob | undefined;
  readonly user?: string;
  readonly signal?: AbortSignal;
}

export interface SubmittedJob {
  readonly jobId: string;
  readonly maps: number;
  readonly reducers: number;
  /** Where the cluster puts the result. */
  readonly output: string;
  /** That folder is only a stop on the way to the client, who must discard it. */
  readonly outputIsStaged: boolean;
  readonly keyedOutput: boolean;
  /** Set if keyed parts can be merged only by this job's `compare`. */
  readonly comparedBy?: PreparedJob | undefined;
}

export function reachesLocalFiles({ stagingFolder }: JobCluster): boolean {
  return isLocal(stagingFolder);
}

/** Checks a request, puts the job's resources and any local input where the cluster can read them, and submits it. */
export async function submitJob(
  cluster: JobCluster,
  job: PreparedJob,
  request: JobRequest,
): Promise<SubmittedJob> {
  const { jobTracker, fileSystems, stagingFolder } = cluster;
  const settings = { ...DEFAULT_JOB_SETTINGS, ...request.settings };
  const isRemote = !reachesLocalFiles(cluster);
  if (isRemote) refuseNativeImports(job);
  const { signal, streaming, nameInput } = request;
  const { jobId, mapSlots, reduceSlots } = await jobTracker.newJob({});
  const folder = `${stagingFolder}/${jobId}`;
  const { fs, path } = fileSystems.locate(folder);
  const staging = { fileSystems, folder, layout: settings.layout, signal };

  try {
    // First what is quick to check: standard input can be read only once.
    const target = request.output === undefined ? undefined : await checkOutput(fileSystems, request, jobId);
    const named = await findSideFiles(fileSystems, withTables(request, job.tables), signal);
    const found = await findJobInputs(job, request.inputs, staging);
    if (target !== undefined && request.overwrite) await checkInputsAreKept(fileSystems, target, found);
    const isIntermediate = request.result === "intermediate";
    const isForReading = target === undefined && !isIntermediate;
    const outputIsStaged = target === undefined || isIntermediate || (isLocal(target) && isRemote);
    const output = outputIsStaged ? `${stagingFolder}/${jobId}.output` : target;
    const reachable = isRemote ? await stageInputFiles(found, staging) : found;
    const files = nameInput ? reachable.map((file) => ({ ...file, name: nameInput(file.name) })) : reachable;
    const sideFiles = isRemote ? await stageSideFiles(named, staging) : named;
    const work = workBytes(files);
    const printsWholeParts = isForReading && request.result !== "records" && job.layout?.hasCustomOutput;
    const wanted = settings.reducers ?? job.reducers ?? reducersFor(work, reduceSlots);
    const reducers = settleReducers(job, printsWholeParts ? Math.min(wanted, job.reducers || 1) : wanted);
    const slots = reducers === 0 ? MAP_ONLY_SLOTS : Math.max(1, mapSlots);
    const splitBytes = settings.splitBytes || evenSplitBytes(work, slots);
    const splits = streaming
      ? planSplits(files, streamingSplitBytes(streaming, files, splitBytes), { packs: false })
      : planJobSplits(job, files, splitBytes);
    const byRange = reducers > 1 && job.layout?.partitionsByRange;
    const keyedOutput = isForReading && reducers > 1 && !byRange && !printsWholeParts;
    const planned: PlannedJob = {
      spec: {
        jobId,
        name: settings.name || job.name,
        user: request.user ?? systemUser(),
        folder,
        reducers,
        output,
        overwrite: request.overwrite ?? false,
      },
      bundle: job,
      settings,
      splits: request.recut?.(splits) ?? splits,
      sideFiles,
      manifest: {
        params: request.params ?? {},
        replayCommand: request.replayCommand,
        printed: isForReading,
        typedResult: isForReading && request.result === "records",
        keyedOutput,
        streaming,
      },
    };
    const sample = byRange && planSample(files, reducers, (all, bytes) => planJobSplits(job, all, bytes));
    const boundaries = sample ? await sampleBoundaries(cluster, planned, sample, signal) : undefined;
    await postJob(cluster, { ...planned, manifest: { ...planned.manifest, boundaries } }, signal);
    const comparedBy = job.layout?.comparesKeys ? job : undefined;
    return { jobId, maps: planned.splits.length, reducers, output, outputIsStaged, keyedOutput, comparedBy };
  } catch (error) {
    // The first error says more than one from tidying up would.
    await fs.delete(path, { recursive: true }).catch(() => {});
    throw error;
  }
}

/** Returns the output's one true location. */
async function checkOutput(
  fileSystems: FileSystems,
  { output, overwrite = false }: JobRequest,
  jobId: string,
): Promise<string> {
  const { fs, path: given } = fileSystems.locate(output!);
  const path = await fs.canonical(given);
  await fs.committer({ path, jobId, overwrite }).check();
  return formatLocation(fs, path);
}

async function checkInputsAreKept(
  fileSystems: FileSystems,
  output: string,
  inputs: readonly InputFile[],
): Promise<void> {
  const { fs, path } = fileSystems.locate(output);
  if (!(await fs.stat(path))) return;
  for (const { location } of inputs) {
    const input = fileSystems.locate(location);
    if (input.fs !== fs || !isWithin(await fs.canonical(input.path), path)) continue;
    throw new JobError(
      `--overwrite would replace ${output}, which holds the input ${location}. Choose another folder.`,
    );
  }
}

function refuseNativeImports({ name, nativeImports = [] }: PreparedJob): void {
  if (nativeImports.length === 0) return;
  throw new JobError(
    `${name} imports native code, which cannot be bundled for a cluster: ${nativeImports.join(", ")}. ` +
      "Ship a build for the workers with --files node_modules, and load it in setup with " +
      'createRequire(process.cwd() + "/")(NAME). Or run the job without a cluster.',
  );
}
