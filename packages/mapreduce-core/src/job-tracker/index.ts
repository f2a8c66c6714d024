export { JobSpec, type SplitSummary } from "../generated/job.js";
export type {
  AttemptSummary,
  HeartbeatRequest,
  JobStatus,
  Launch,
  Locality,
  Order,
  TrackerInfo,
} from "../generated/job_tracker.js";
export { AttemptReport } from "../generated/job_tracker.js";
export { formatJobId } from "../ids.js";
export { HistoryFolder } from "./daemon/history-folder.js";
export * from "./daemon/start.js";
export { INVALID_JOB, JOB_REFUSED, UNKNOWN_JOB } from "./errors.js";
export * from "./settings.js";
export type { Effect, JobRecord } from "./state/effects.js";
export * from "./state/job-tracker-state.js";
export { PREEMPTED } from "./state/lifecycle.js";
export { localityOf } from "./state/task.js";
