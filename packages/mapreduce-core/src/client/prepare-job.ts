import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { JobError } from "../errors.js";
import { JOB_FILES, resourceHash } from "../job-folder.js";
import type { JobLayout } from "../order/job-layout.js";
import { DEFAULT_JOB_SETTINGS } from "../settings.js";
import type { JobDescription } from "../task/umbilical.js";
import type { LoadedProcess } from "../task-tracker/process-pool.js";
import { LOCAL_TASK_HOST, type TaskHost, TaskProcess } from "../task-tracker/task-process.js";
import { type Bundle, bundleJob } from "./bundle.js";

export interface PreparedJob extends Bundle {
  readonly name: string;
  readonly reducers: number | undefined;
  readonly layout?: JobLayout;
  /** The one that has loaded it. */
  readonly host?: TaskHost;
}

export interface PrepareOptions {
  /** Package names that stand for files, such as the host's own job API. */
  readonly aliases?: Readonly<Record<string, string>>;
  readonly host?: TaskHost;
  /** Offered the process that has loaded the job, which saves a tracker in this process starting one. */
  readonly adopt?: (loaded: LoadedProcess) => boolean | Promise<boolean>;
  readonly signal?: AbortSignal;
  /** How long the file may take to load; 0 is for ever. */
  readonly timeoutMs?: number | undefined;
}

/** Bundles a job's file and loads it once, in a child process: what it prints or starts stays there. */
export async function prepareJob(
  file: string,
  {
    aliases,
    adopt,
    host = LOCAL_TASK_HOST,
    signal,
    timeoutMs = DEFAULT_JOB_SETTINGS.taskTimeoutMs,
  }: PrepareOptions = {},
): Promise<PreparedJob> {
  const folder = mkdtempSync(join(tmpdir(), "tusker-"));
  const child = new TaskProcess({ host, folder });
  const kill = (): void => void child.kill();
  let deadline: AbortSignal | undefined;
  let adopted = false;
  signal?.addEventListener("abort", kill);
  try {
    // Ctrl-C reaches the bundler too, and its complaint is not the news.
    const bundle = await bundleJob(file, aliases).finally(() => signal?.throwIfAborted());
    writeFileSync(join(folder, JOB_FILES.bundle), bundle.code);
    writeFileSync(join(folder, JOB_FILES.sourceMap), bundle.sourceMap);
    deadline = timeoutMs > 0 ? AbortSignal.timeout(Math.min(timeoutMs, 2 ** 31 - 1)) : undefined;
    deadline?.addEventListener("abort", kill);
    const outcome = await child.request<JobDescription>({ kind: "describe", jobFolder: folder });
    signal?.throwIfAborted();
    if (deadline?.aborted) {
      throw new JobError(
        `${file} did not load within ${timeoutMs / 1000} s. Move slow work into setup, or raise task.timeout.`,
      );
    }
    if ("failure" in outcome) throw new JobError(`${file} does not load.\n${outcome.failure.message}`);
    adopted = (await adopt?.({ process: child, bundleHash: resourceHash(bundle.code) })) ?? false;
    return { ...bundle, ...outcome.result, name: outcome.result.name ?? parse(file).name, host };
  } finally {
    signal?.removeEventListener("abort", kill);
    deadline?.removeEventListener("abort", kill);
    if (!adopted) await child.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
