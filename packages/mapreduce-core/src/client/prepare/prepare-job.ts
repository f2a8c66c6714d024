import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { type ChainDescription, STEP_EXPORT } from "../../chain/steps.js";
import { JobError } from "../../errors.js";
import { JOB_FILES, resourceHash } from "../../job-folder.js";
import type { JobLayout } from "../../order/job-layout.js";
import { DEFAULT_JOB_SETTINGS } from "../../settings.js";
import type { JobDescription } from "../../task/umbilical.js";
import type { LoadedProcess } from "../../task-tracker/process-pool.js";
import { LOCAL_TASK_HOST, type TaskHost, TaskProcess } from "../../task-tracker/task-process.js";
import { type Bundle, bundleJob } from "./bundle.js";

export interface PreparedJob extends Bundle, Partial<ChainDescription> {
  readonly name: string;
  readonly reducers: number | undefined;
  /** Prepares the job that follows this one in a chain. */
  readonly next?: (() => Promise<PreparedJob>) | undefined;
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
export function prepareJob(file: string, options: PrepareOptions = {}): Promise<PreparedJob> {
  let bundling: Promise<Bundle> | undefined;
  async function bundleStep(step: number): Promise<Bundle> {
    // Ctrl-C reaches the bundler too, and its complaint is not the news.
    bundling ??= bundleJob(file, options.aliases).finally(() => options.signal?.throwIfAborted());
    return forStep(await bundling, step);
  }
  async function prepareStep(step: number): Promise<PreparedJob> {
    const job = await loadOnce(file, () => bundleStep(step), options);
    const { steps = 1 } = job;
    if (steps === 1) return job;
    const next = step + 1 < steps ? () => prepareStep(step + 1) : undefined;
    return { ...job, name: `${job.name} ${step + 1}/${steps}`, next };
  }
  return prepareStep(0);
}

function forStep(bundle: Bundle, step: number): Bundle {
  if (step === 0) return bundle;
  // At the end, where it moves no line of the source map.
  return {
    ...bundle,
    code: Buffer.concat([bundle.code, Buffer.from(`export const ${STEP_EXPORT} = ${step};\n`)]),
  };
}

async function loadOnce(
  file: string,
  makeBundle: () => Promise<Bundle>,
  { adopt, host = LOCAL_TASK_HOST, signal, timeoutMs = DEFAULT_JOB_SETTINGS.taskTimeoutMs }: PrepareOptions,
): Promise<PreparedJob> {
  const folder = mkdtempSync(join(tmpdir(), "tusker-"));
  // Before the bundler, which is ready sooner.
  const child = new TaskProcess({ host, folder });
  const kill = (): void => void child.kill();
  let deadline: AbortSignal | undefined;
  let adopted = false;
  signal?.addEventListener("abort", kill);
  try {
    const bundle = await makeBundle();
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
