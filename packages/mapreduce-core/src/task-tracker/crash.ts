import type { Crash, Failure } from "../generated/job.js";

/** The failure of an attempt whose process did not live to word one. */
export function crashFailure(crash: Crash): Failure {
  const { cause, call } = crash;
  return { message: call ? `${cause}\n${call.details}` : cause, culprit: call?.culprit ?? "", crash };
}
