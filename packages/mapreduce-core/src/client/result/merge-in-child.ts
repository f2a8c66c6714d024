import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { JobError } from "../../errors.js";
import { JOB_FILES } from "../../job-folder.js";
import type { FileRun } from "../../runs/run.js";
import { LOCAL_TASK_HOST, TaskProcess } from "../../task-tracker/task-process.js";
import type { PreparedJob } from "../prepare/prepare-job.js";

/** Merges keyed parts into one run in `folder`, by the job's `compare`. A client runs no user code itself. */
export async function mergeInChild(
  job: PreparedJob,
  parts: readonly FileRun[],
  folder: string,
): Promise<FileRun> {
  await writeFile(join(folder, JOB_FILES.bundle), job.code);
  await writeFile(join(folder, JOB_FILES.sourceMap), job.sourceMap);
  const child = new TaskProcess({ host: job.host ?? LOCAL_TASK_HOST, folder });
  try {
    const outcome = await child.request<FileRun>({ kind: "mergeParts", jobFolder: folder, parts });
    if ("failure" in outcome)
      throw new JobError(`The result cannot be put in order.\n${outcome.failure.message}`);
    return outcome.result;
  } finally {
    await child.close();
  }
}
