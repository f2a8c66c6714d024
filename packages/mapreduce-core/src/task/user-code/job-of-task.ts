import type { TaskIdentity } from "../../job/context.js";
import type { Job } from "../../job/define-job.js";
import { asOrdinaryJob } from "../../joins/named-inputs.js";
import type { JobManifest } from "../../manifest.js";
import { samplingJob } from "../../order/sampling-job.js";

/** The job as one task runs it: with the format and `map` of its own input, and only sampling if so told. */
export function jobOfTask(job: Job, { splits, sampling }: JobManifest, { kind, index }: TaskIdentity): Job {
  const ordinary = asOrdinaryJob(job, kind === "map" ? splits[index]![0]?.source : undefined);
  return sampling ? samplingJob(ordinary, sampling) : ordinary;
}
