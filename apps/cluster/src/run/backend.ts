import type { JobCluster, JobSettings } from "@tusker/mapreduce-core";

/** Where `run` sends a job: the daemons in this process, or a cluster's. */
export interface Backend extends JobCluster {
  /** Job settings that suit this backend, where the user has set none. */
  readonly defaults: Partial<JobSettings>;
  close(): Promise<void>;
}
