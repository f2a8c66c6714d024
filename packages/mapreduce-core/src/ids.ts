import type { TaskKind } from "./generated/job.js";

/** Ids have Hadoop's shapes: `job_202701020917_0024` and `attempt_202701020917_0024_m_000003_0`. */
const JOB_ID = /^job_\d{1,20}_\d{4,10}$/;
const ATTEMPT_ID = /^attempt_(\d{1,20}_\d{4,10})_[mr]_\d{6,10}_\d{1,10}$/;

export function formatJobId(epoch: number, sequence: number): string {
  return `job_${epoch}_${String(sequence).padStart(4, "0")}`;
}

export function parseJobId(jobId: string): { epoch: number; sequence: number } {
  const [, epoch, sequence] = jobId.split("_");
  return { epoch: Number(epoch), sequence: Number(sequence) };
}

export function formatAttemptId(jobId: string, kind: TaskKind, index: number, attempt: number): string {
  return `attempt${jobId.slice("job".length)}_${kind[0]}_${String(index).padStart(6, "0")}_${attempt}`;
}

/** Ids become folder names, so whatever comes from outside is checked first. */
export function isJobId(text: string): boolean {
  return JOB_ID.test(text);
}

/** Undefined if `text` is not an attempt id. */
export function jobIdOfAttempt(text: string): string | undefined {
  const job = ATTEMPT_ID.exec(text)?.[1];
  return job && `job_${job}`;
}
