import type { JobCluster, JobSettings, PrepareOptions } from "@tusker/mapreduce-core";

/** Where `run` sends a job: the daemons in this process, or a cluster's. */
export interface Backend extends JobCluster, Pick<PrepareOptions, "adopt"> {
  /** Job settings that suit this backend, where the user has set none. */
  readonly defaults: Partial<JobSettings>;
  close(): Promise<void>;
}
