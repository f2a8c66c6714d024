export { BAD_RECORD_COUNTERS } from "./bad-records/limit.js";
export { readRejected } from "./bad-records/read-rejected.js";
export { type ReplayRequest, replayRecord } from "./bad-records/replay.js";
export { type ChainHooks, failureOf, runChain } from "./chain/run-chain.js";
export { type CheckResult, checkJob, type TrialResult } from "./check/check-job.js";
export type { Difference } from "./check/compare-results.js";
export { bundleJob } from "./client/prepare/bundle.js";
export { bundleModule, type CompileMessage } from "./client/prepare/bundle-module.js";
export { type PreparedJob, type PrepareOptions, prepareJob } from "./client/prepare/prepare-job.js";
export { deliverResult, discardStagedResult, readRecords, readResult } from "./client/result/job-result.js";
export { type RunHooks, runToEnd } from "./client/run-to-end.js";
export {
  type JobCluster,
  type JobRequest,
  reachesLocalFiles,
  type SubmittedJob,
  submitJob,
} from "./client/submit-job.js";
export { type WaitOptions, waitForJob } from "./client/wait-for-job.js";
export {
  counterLabel,
  counterTable,
  counterValue,
  FILE_SYSTEM_COUNTERS,
  FURTHER_FILES_COUNTER,
  isBuiltIn,
  JOB_COUNTERS,
  TASK_COUNTERS,
} from "./counters.js";
export { excerpt, JobError } from "./errors.js";
export { codecNameOfClass } from "./formats/codecs/codecs.js";
export type { Counter, HotKey, Priority } from "./generated/job.js";
export type {
  AttemptSummary,
  JobStatus,
  Launch,
  PhaseStatus,
  QueueStatus,
  TrackerInfo,
} from "./generated/job_tracker.js";
export { type SkewingKey, skewingKeys } from "./hot-keys.js";
export * from "./ids.js";
export { JOB_FILES } from "./job-folder.js";
export {
  connectJobTracker,
  connectJobTrackerPatiently,
  JOB_TRACKER_ADDRESS,
  type JobTrackerClient,
} from "./job-tracker-client.js";
export type { JobManifest } from "./manifest.js";
export { paramsOf } from "./params.js";
export { DEFAULT_JOB_SETTINGS, type JobSettings } from "./settings.js";
export { FetchPlan } from "./shuffle/fetch-plan.js";
export type { TaskProgress, TaskResult } from "./task/umbilical.js";
export type { AttemptExecutor, AttemptWatch, Outcome } from "./task-tracker/executor.js";
export { DEFAULT_HEALTH_SETTINGS, type HealthSettings } from "./task-tracker/health.js";
export {
  DEFAULT_LOG_RETENTION,
  forwardedLogs,
  type LogRetention,
  StoredLogs,
  type TaskLogs,
} from "./task-tracker/task-logs.js";
export type { TaskHost } from "./task-tracker/task-process.js";
export {
  DEFAULT_TASK_TRACKER_SETTINGS,
  startTaskTracker,
  type TaskTracker,
  type TaskTrackerOptions,
  type TaskTrackerSettings,
} from "./task-tracker/task-tracker.js";
export { TrackerDaemon, type TrackerDaemonOptions } from "./task-tracker/tracker-daemon.js";
export { readTaskLog } from "./task-tracker/tracker-streams.js";
export { testJob } from "./testing/test-job.js";
