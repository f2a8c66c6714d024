import { type FileSystems, formatLocation, isWithin, systemUser } from "@tusker/filesystem";
import { JobError } from "../errors.js";
import { type JobSpec, SplitIndex } from "../generated/job.js";
import { JOB_FILES, resourceHash } from "../job-folder.js";
import type { JobTrackerClient } from "../job-tracker-client.js";
import type { JobManifest } from "../manifest.js";
import { throughOutage } from "../outages.js";
import { DEFAULT_JOB_SETTINGS, type JobSettings } from "../settings.js";
import { allFinished } from "./copy-files.js";
import type { InputFile } from "./input-files.js";
import type { PreparedJob } from "./prepare-job.js";
import { findSideFiles, type SideFileRequest } from "./side-files.js";
import { evenSplitBytes, planSplits, reducersFor, workBytes } from "./split-plan.js";
import { isLocal, stageInputFiles, stageSideFiles } from "./stage-files.js";
import { findInputs } from "./standard-input.js";
import { JOB_OUTAGE_MS_MAX } from "./wait-for-job.js";

const SUBMIT_TIMEOUT_MS = 10_000;
/** Every tracker reads a job's resources, and at about the same time. */
const RESOURCE_REPLICATION = 10;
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
}

export interface JobRequest extends SideFileRequest {
  /** Files, folders, globs, or `-` for standard input. */
  readonly inputs: readonly string[];
  /** Left out, the result waits in the staging folder for `readResult`. */
  readonly output?: string | undefined;
  readonly overwrite?: boolean;
  readonly params?: Readonly<Record<string, string>>;
  readonly settings?: Partial<JobSettings>;
  /** The words of a command that calls `replayRecord`. A failure completes it with a record's file and offset. */
  readonly replayCommand?: readonly string[] | undefined;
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
  const { jobTracker, fileSystems, stagingFolder, replicasMax = Infinity } = cluster;
  const settings = { ...DEFAULT_JOB_SETTINGS, ...request.settings };
  const isRemote = !reachesLocalFiles(cluster);
  if (isRemote) refuseNativeImports(job);
  const { signal } = request;
  const { jobId, mapSlots, reduceSlots } = await jobTracker.newJob({});
  const folder = `${stagingFolder}/${jobId}`;
  const { fs, path } = fileSystems.locate(folder);
  const staging = { fileSystems, folder, layout: settings.layout, signal };

  try {
    // First what is quick to check: standard input can be read only once.
    const target = request.output === undefined ? undefined : await checkOutput(fileSystems, request, jobId);
    const named = await findSideFiles(fileSystems, request, signal);
    const found = await findInputs(request.inputs, staging);
    if (target !== undefined && request.overwrite) await checkInputsAreKept(fileSystems, target, found);
    const outputIsStaged = target === undefined || (isLocal(target) && isRemote);
    const output = outputIsStaged ? `${stagingFolder}/${jobId}.output` : target;
    const files = isRemote ? await stageInputFiles(found, staging) : found;
    const sideFiles = isRemote ? await stageSideFiles(named, staging) : named;
    const work = workBytes(files);
    const reducers = settings.reducers ?? job.reducers ?? reducersFor(work, reduceSlots);
    const slots = reducers === 0 ? MAP_ONLY_SLOTS : Math.max(1, mapSlots);
    const splits = planSplits(files, settings.splitBytes || evenSplitBytes(work, slots));
    const keyedOutput = target === undefined && reducers > 1;
    // Anyone who may read files can read the manifest, and the URL may hold a secret.
    const { notificationUrl: _, ...taskSettings } = settings;
    const manifest: JobManifest = {
      settings: taskSettings,
      params: request.params ?? {},
      replayCommand: request.replayCommand,
      splits: splits.map(({ pieces }) => pieces),
      keyedOutput,
    };
    const resources = Object.entries({
      [JOB_FILES.bundle]: job.code,
      [JOB_FILES.sourceMap]: job.sourceMap,
      [JOB_FILES.manifest]: Buffer.from(JSON.stringify(manifest)),
      ...(sideFiles.length > 0 && { [JOB_FILES.sideFiles]: Buffer.from(JSON.stringify(sideFiles)) }),
      [JOB_FILES.splitIndex]: SplitIndex.encode({ splits: splits.map(({ summary }) => summary) }).finish(),
    });
    const replication = Math.min(RESOURCE_REPLICATION, replicasMax);
    await allFinished(
      resources.map(([name, bytes]) => fs.write(`${path}/${name}`, [bytes], { replication })),
    );
    signal?.throwIfAborted();
    const spec: JobSpec = {
      ...specFromSettings(settings),
      jobId,
      name: settings.name || job.name,
      user: request.user ?? systemUser(),
      folder,
      resources: Object.fromEntries(resources.map(([name, bytes]) => [name, resourceHash(bytes)])),
      reducers,
      output,
      overwrite: request.overwrite ?? false,
    };
    // An unanswered request may have been taken, so this one is worth waiting for as long as the job.
    await throughOutage(() => jobTracker.submitJob(spec, { timeoutMs: SUBMIT_TIMEOUT_MS }), {
      patienceMs: JOB_OUTAGE_MS_MAX,
      signal,
    });
    return { jobId, maps: splits.length, reducers, output, outputIsStaged, keyedOutput };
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
  return formatLocation(fs.scheme, path);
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

type SettingsInSpec = Omit<
  JobSpec,
  "jobId" | "name" | "user" | "folder" | "resources" | "reducers" | "output" | "overwrite"
>;

function specFromSettings(settings: JobSettings): SettingsInSpec {
  const { queue, priority, maxAttempts, reduceSlowStart, taskTimeoutMs, tasksPerProcess } = settings;
  const {
    notificationUrl: url,
    notificationRetries: retries,
    notificationRetryMs: retryIntervalMs,
  } = settings;
  return {
    queue,
    priority,
    maxAttempts,
    reduceSlowStart,
    taskTimeoutMs,
    tasksPerProcess,
    mapFailuresPercent: settings.mapFailuresPercent,
    reduceFailuresPercent: settings.reduceFailuresPercent,
    trackerFailuresMax: settings.trackerFailuresMax,
    speculativeMaps: settings.speculativeMaps,
    speculativeReduces: settings.speculativeReduces,
    maxBadRecords: settings.maxBadRecords,
    taskHeapMb: Math.ceil(settings.taskHeapBytes / 2 ** 20),
    notification: url ? { url, retries, retryIntervalMs } : undefined,
  };
}
