import type { PreparedJob } from "../client/prepare/prepare-job.js";
import type { Job } from "../job/define-job.js";
import { layoutOf } from "../order/job-layout.js";

/** All the code that a Streaming job needs is in the engine, so its bundle only names its formats. */
export function prepareStreamingJob(
  name: string,
  reducers: number,
  formats: Pick<Job, "input" | "output">,
): PreparedJob {
  const code = Buffer.from(`export default ${JSON.stringify(formats)};\n`);
  return { code, sourceMap: Buffer.from("{}"), name, reducers, layout: layoutOf(formats) };
}
