import { RpcError } from "@tusker/rpc";

export const UNKNOWN_JOB = "UNKNOWN_JOB";
export const INVALID_JOB = "INVALID_JOB";
/** The job is sound, but the scheduler will not take it. */
export const JOB_REFUSED = "JOB_REFUSED";

export function unknownJob(jobId: string): RpcError {
  return new RpcError(
    UNKNOWN_JOB,
    `There is no job ${clip(jobId, 80)}. The id is wrong, or the job has left the history. ` +
      "`tusker job list` shows the known jobs.",
  );
}

export function invalidJob(reason: string): RpcError {
  return new RpcError(INVALID_JOB, `The job cannot be submitted: ${reason}`);
}

/** Text from outside is cut short, so that no reply that repeats it can outgrow a message. */
export function clip(text: string, lengthMax: number): string {
  return text.length <= lengthMax ? text : `${text.slice(0, lengthMax - 1).toWellFormed()}…`;
}
