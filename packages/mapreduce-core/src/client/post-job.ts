import { throughOutage } from "@tusker/rpc";
import type { SideFile } from "../cache/side-file.js";
import { type JobSpec, SplitIndex } from "../generated/job.js";
import { JOB_FILES, resourceHash } from "../job-folder.js";
import type { JobManifest } from "../manifest.js";
import type { JobSettings } from "../settings.js";
import { allFinished } from "./copy-files.js";
import type { Split } from "./inputs/split-plan.js";
import type { Bundle } from "./prepare/bundle.js";
import type { JobCluster } from "./submit-job.js";
import { JOB_OUTAGE_MS_MAX } from "./wait-for-job.js";

const SUBMIT_TIMEOUT_MS = 10_000;
/** Every tracker reads a job's resources, and at about the same time. */
const RESOURCE_REPLICATION = 10;

type OwnFields = "jobId" | "name" | "user" | "folder" | "reducers" | "output" | "overwrite";

/** A job in which nothing is left to decide. */
export interface PlannedJob {
  readonly spec: Pick<JobSpec, OwnFields>;
  readonly bundle: Bundle;
  readonly settings: JobSettings;
  readonly splits: readonly Split[];
  readonly sideFiles: readonly SideFile[];
  readonly manifest: Omit<JobManifest, "settings" | "splits">;
}

/** Writes a job's resources to its folder, and hands it to the JobTracker. */
export async function postJob(
  { jobTracker, fileSystems, replicasMax = Infinity, clock }: JobCluster,
  job: PlannedJob,
  signal: AbortSignal | undefined,
): Promise<void> {
  const resources = Object.entries(resourcesOf(job));
  const { fs, path } = fileSystems.locate(job.spec.folder);
  const replication = Math.min(RESOURCE_REPLICATION, replicasMax);
  await allFinished(resources.map(([name, bytes]) => fs.write(`${path}/${name}`, [bytes], { replication })));
  signal?.throwIfAborted();
  const spec: JobSpec = {
    ...specFromSettings(job.settings),
    ...job.spec,
    resources: Object.fromEntries(resources.map(([name, bytes]) => [name, resourceHash(bytes)])),
  };
  // An unanswered request may have been taken, so this one is worth waiting for as long as the job.
  await throughOutage(() => jobTracker.submitJob(spec, { timeoutMs: SUBMIT_TIMEOUT_MS }), {
    patienceMs: JOB_OUTAGE_MS_MAX,
    clock,
    signal,
  });
}

function resourcesOf({
  bundle,
  settings,
  splits,
  sideFiles,
  manifest,
}: PlannedJob): Record<string, Uint8Array> {
  // Anyone who may read files can read the manifest, and the URL may hold a secret.
  const { notificationUrl: _, ...taskSettings } = settings;
  const whole: JobManifest = {
    ...manifest,
    settings: taskSettings,
    splits: splits.map(({ pieces }) => pieces),
  };
  return {
    [JOB_FILES.bundle]: bundle.code,
    [JOB_FILES.sourceMap]: bundle.sourceMap,
    [JOB_FILES.manifest]: Buffer.from(JSON.stringify(whole)),
    ...(sideFiles.length > 0 && { [JOB_FILES.sideFiles]: Buffer.from(JSON.stringify(sideFiles)) }),
    [JOB_FILES.splitIndex]: SplitIndex.encode({ splits: splits.map(({ summary }) => summary) }).finish(),
  };
}

function specFromSettings(settings: JobSettings): Omit<JobSpec, OwnFields | "resources"> {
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
