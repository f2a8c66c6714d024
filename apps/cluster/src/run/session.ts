import type { JobRequest, PreparedJob, PrepareOptions } from "@tusker/mapreduce-core";
import type { Config } from "../config/config.js";
import { JOB_API_ENTRY, TASK_ENTRY } from "../entries.js";
import type { Backend } from "./backend.js";

/** A job to run, and where: all that a command or a program has to say. */
export interface RunPlan extends Omit<JobRequest, "settings" | "params" | "signal"> {
  /** For a user's file, `(options) => prepareJob(file, options)`. */
  readonly prepare: (options: PrepareOptions) => Promise<PreparedJob>;
  /** A cluster's folder. Left out, the job runs embedded. */
  readonly cluster?: string | undefined;
  readonly config: Config;
}

export interface SessionOptions {
  readonly signal: AbortSignal;
  /** Takes what an embedded job logs. */
  readonly onLog: (bytes: Uint8Array) => void;
}

/** A job that is ready to submit, and the daemons that will take it. */
export interface Session {
  readonly backend: Backend;
  readonly job: PreparedJob;
  readonly request: JobRequest & { readonly signal: AbortSignal };
}

/** Keeps the backend open for as long as `use` takes. */
export async function withSession<Result>(
  { prepare, cluster, config, ...request }: RunPlan,
  { signal, onLog }: SessionOptions,
  use: (session: Session) => Promise<Result>,
): Promise<Result> {
  // Bundling and starting the daemons each take a good part of a small job's time, so they overlap.
  const preparing = prepare({
    aliases: { tusker: JOB_API_ENTRY },
    host: { entry: TASK_ENTRY },
    timeoutMs: config.job?.taskTimeoutMs,
    adopt: async (loaded) => (await opening).adopt?.(loaded) ?? false,
    signal,
  });
  const opening = cluster
    ? import("./on-cluster.js").then(({ connectToCluster }) => connectToCluster(cluster, config))
    : import("./embedded.js").then(({ startEmbedded }) => startEmbedded(config, onLog, request.inputs));
  await Promise.allSettled([preparing, opening]);
  const backend = await opening;
  try {
    const settings = { ...backend.defaults, ...config.job };
    const job = await preparing;
    return await use({
      backend,
      job,
      request: { ...request, settings, params: config.params ?? {}, signal },
    });
  } finally {
    await backend.close();
  }
}
