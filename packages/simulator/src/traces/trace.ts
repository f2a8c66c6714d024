import type { Priority } from "@tusker/mapreduce-core/scheduler";

export type Trace = readonly TraceJob[];

export interface TraceJob {
  readonly name: string;
  /** From the start of the trace. */
  readonly submitMs: number;
  readonly user?: string;
  readonly queue?: string;
  readonly priority?: Priority;
  readonly work: Volumes | Measurements;
}

/** The model turns these into tasks and times. */
export interface Volumes {
  readonly inputBytes: number;
  readonly shuffleBytes: number;
  readonly outputBytes: number;
}

/** The tasks of a job that really ran. */
export interface Measurements {
  readonly maps: readonly { readonly bytes: number; readonly ms: number }[];
  /** Each reducer's time from when it had a slot and all maps were done. */
  readonly reduceMs: readonly number[];
}

/**
 * Gives owners to the jobs that have none. They are dealt to `users` users in turn, like cards, and
 * the users to the queues in the same way. With no queues, each job goes to the scheduler's default.
 */
export function dealJobs(trace: Trace, users: number, queues: readonly string[] = []): Trace {
  return trace.map((job, number) => {
    if (job.user !== undefined) return job;
    const user = number % users;
    return { ...job, user: `user${user + 1}`, queue: queues[user % queues.length] ?? "" };
  });
}
