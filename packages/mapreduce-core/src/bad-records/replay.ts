import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type FileSystems, formatLocation } from "@tusker/filesystem";
import { DistributedCache } from "../cache/distributed-cache.js";
import { findSideFiles, type SideFileRequest, withTables } from "../client/inputs/side-files.js";
import { type Bundle, bundleJob } from "../client/prepare/bundle.js";
import { JobError } from "../errors.js";
import { formatAttemptId, formatJobId } from "../ids.js";
import { JOB_FILES } from "../job-folder.js";
import type { FilePiece, JobManifest } from "../manifest.js";
import { DEFAULT_JOB_SETTINGS, type JobSettings } from "../settings.js";
import { Reporter } from "../task/reporter.js";
import { TaskRunner } from "../task/task-runner.js";
import type { TaskOrder } from "../task/umbilical.js";
import { ReplayGuard } from "./replay-guard.js";

export interface ReplayRequest extends SideFileRequest {
  readonly jobFile: string;
  /** Package names that stand for files, as for `prepareJob`. */
  readonly aliases?: Readonly<Record<string, string>>;
  readonly fileSystems: FileSystems;
  /** The location of the record's file, and its first byte there. */
  readonly input: string;
  readonly offset: number;
  /** Which of the job's named inputs the file belongs to. */
  readonly source?: string | undefined;
  /** The part of the file to look in. Left out, it is read from the top. */
  readonly range?: Pick<FilePiece, "start" | "end"> | undefined;
  readonly params?: Readonly<Record<string, string>> | undefined;
  readonly settings?: Partial<JobSettings> | undefined;
  /** Gets a line for each `emit`. */
  readonly onEmit: (text: string) => void;
}

/**
 * Runs a map task on one record, in this process, so that a debugger on it sees the job's code.
 * Changes the current directory while it runs. If the task fails, rejects with its failure.
 */
export async function replayRecord(request: ReplayRequest): Promise<void> {
  const { fileSystems, offset } = request;
  const bundle = await bundleJob(request.jobFile, request.aliases);
  const manifest = await manifestFor(request);
  const home = process.cwd();
  const folder = mkdtempSync(join(tmpdir(), "tusker-"));
  const cache = new DistributedCache(join(folder, "cache"), fileSystems);
  const order = orderIn(folder);
  const runner = new TaskRunner();
  const guard = new ReplayGuard(offset, request.onEmit);
  try {
    writeJob(folder, bundle, manifest);
    mkdirSync(order.workFolder);
    const job = await runner.describe(folder);
    const sideFiles = await findSideFiles(fileSystems, withTables(request, job.tables), undefined);
    await cache.link(order.task.jobId, sideFiles, order.workFolder);
    checkSource(job.layout.inputNames, request.source);
    const reducers = manifest.settings.reducers ?? job.reducers ?? 1;
    await runner.run({ ...order, reducers: Math.min(1, reducers) }, () => ({
      connections: { fileSystems },
      reporter: new Reporter(() => {}),
      helper: notInReplay,
      mapOutputs: notInReplay,
      guard,
    }));
  } catch (error) {
    throw new JobError(runner.explain(error).message);
  } finally {
    process.chdir(home);
    await cache.clear();
    await rm(folder, { recursive: true, force: true });
  }
  if (guard.calls === 0)
    throw new JobError(`No record of ${request.input} starts at byte ${offset}. Has the file changed?`);
}

function checkSource(names: readonly string[], source: string | undefined): void {
  if (source === undefined ? names.length === 0 : names.includes(source)) return;
  throw new JobError(
    names.length === 0
      ? "The job has no named inputs. Leave out --input."
      : `Say which of the job's inputs the file belongs to: --input ${names.join(" or --input ")}.`,
  );
}

async function manifestFor({
  fileSystems,
  input,
  source,
  range,
  params = {},
  settings,
}: ReplayRequest): Promise<JobManifest & { settings: JobSettings }> {
  const { fs, path } = fileSystems.locate(input);
  const status = await fs.stat(path);
  if (!status || status.isDirectory) throw new JobError(`There is no file ${input}. Check the path.`);
  const { size } = status;
  const location = formatLocation(fs, path);
  const piece = {
    location,
    name: location,
    size,
    source,
    start: range?.start ?? 0,
    end: Math.min(size, range?.end ?? size),
  };
  return {
    settings: { ...DEFAULT_JOB_SETTINGS, ...settings },
    params,
    splits: [[piece]],
    keyedOutput: false,
  };
}

function orderIn(folder: string): Omit<TaskOrder, "reducers"> {
  const jobId = formatJobId(0, 0);
  return {
    task: { jobId, attemptId: formatAttemptId(jobId, "map", 0, 0), kind: "map", index: 0, attempt: 0 },
    node: "this machine",
    jobFolder: folder,
    scratchFolder: folder,
    workFolder: join(folder, "work"),
    mapOutputPath: join(folder, "map-output"),
    outputFolder: join(folder, "output"),
  };
}

function writeJob(folder: string, { code, sourceMap }: Bundle, manifest: JobManifest): void {
  // The sources' paths are relative to this directory; an editor's breakpoints need them whole.
  const forDebugger = {
    ...JSON.parse(Buffer.from(sourceMap).toString()),
    sourceRoot: pathToFileURL("./").href,
  };
  const url = `data:application/json;base64,${Buffer.from(JSON.stringify(forDebugger)).toString("base64")}`;
  writeFileSync(
    join(folder, JOB_FILES.bundle),
    Buffer.concat([code, Buffer.from(`\n//# sourceMappingURL=${url}\n`)]),
  );
  writeFileSync(join(folder, JOB_FILES.sourceMap), sourceMap);
  writeFileSync(join(folder, JOB_FILES.manifest), JSON.stringify(manifest));
}

function notInReplay(): never {
  throw new Error("A replay neither spills nor shuffles.");
}
