import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { formatLocation, walk } from "@tusker/filesystem";
import { keyedText } from "../../formats/text/keyed-text.js";
import { TypedPairReader } from "../../formats/typed-pairs.js";
import type { Pair } from "../../job/data.js";
import { partsAsRuns } from "../../order/merge-compared.js";
import { copyFiles } from "../copy-files.js";
import { isLocal } from "../inputs/stage-files.js";
import type { JobCluster, JobRequest, SubmittedJob } from "../submit-job.js";
import { mergeInChild } from "./merge-in-child.js";

/** Where a result waits. No daemon is needed to read it. */
export type ResultStore = Pick<JobCluster, "fileSystems" | "stagingFolder">;

export interface ResultFile {
  readonly location: string;
  /** Its path within the result's folder. */
  readonly name: string;
  readonly bytes: number;
  /** It holds the job's main output. */
  readonly isPart: boolean;
}

/**
 * Passes the staged result of a job that succeeded to `write`: in the order of the reducers' input
 * keys, or for a map-only job in input order.
 */
export async function readResult(
  cluster: ResultStore,
  job: SubmittedJob,
  write: (bytes: Uint8Array) => void | Promise<void>,
): Promise<void> {
  const parts = await listParts(cluster, job);
  if (job.keyedOutput) return mergeParts(cluster, job, parts, write);
  for (const { location } of parts) {
    const { fs, path } = cluster.fileSystems.locate(location);
    for await (const chunk of fs.read(path)) await write(chunk);
  }
}

/** The same, for a job whose request asked for `records`. */
export async function readRecords(cluster: ResultStore, job: SubmittedJob): Promise<Pair[]> {
  const reader = new TypedPairReader();
  await readResult(cluster, job, (bytes) => reader.add(bytes));
  return reader.pairs;
}

/** Brings a staged result to the output folder that the request named, all at once as ever. */
export async function deliverResult(
  cluster: JobCluster,
  job: SubmittedJob,
  request: JobRequest,
): Promise<void> {
  const { fs, path } = cluster.fileSystems.locate(request.output!);
  const committer = fs.committer({
    path: await fs.canonical(path),
    jobId: job.jobId,
    overwrite: request.overwrite ?? false,
  });
  const folder = committer.attemptFolder("delivery");
  try {
    await fs.makeDirectory(folder);
    const copies = (await listResultFiles(cluster, job)).map(({ location, name }) => ({
      from: location,
      to: formatLocation(fs, `${folder}/${name}`),
    }));
    await copyFiles(cluster.fileSystems, copies, request.signal);
    await committer.commit(["delivery"]);
  } catch (error) {
    await committer.abort();
    throw error;
  }
}

export async function discardStagedResult({ fileSystems }: JobCluster, job: SubmittedJob): Promise<void> {
  const { fs, path } = fileSystems.locate(job.output);
  if (job.outputIsStaged) await fs.delete(path, { recursive: true });
}

/** All that a job wrote, but the mark of its success. */
export async function listResultFiles(
  { fileSystems }: ResultStore,
  { output }: SubmittedJob,
): Promise<ResultFile[]> {
  const { fs, path } = fileSystems.locate(output);
  const files: ResultFile[] = [];
  for await (const child of fs.list(path)) {
    for await (const file of walk(fs, child, () => false)) {
      const name = posix.relative(path, file.path);
      if (file.isDirectory || name === "_SUCCESS") continue;
      files.push({
        location: formatLocation(fs, file.path),
        name,
        bytes: file.size,
        isPart: name.startsWith("part-"),
      });
    }
  }
  return files;
}

export async function listParts(cluster: ResultStore, job: SubmittedJob): Promise<ResultFile[]> {
  const parts = (await listResultFiles(cluster, job)).filter(({ isPart }) => isPart);
  // By name, part 100000 would come before part 99999.
  return parts.sort((a, b) => a.name.length - b.name.length);
}

async function mergeParts(
  cluster: ResultStore,
  { comparedBy }: SubmittedJob,
  parts: readonly ResultFile[],
  write: (bytes: Uint8Array) => void | Promise<void>,
): Promise<void> {
  const local = isLocal(cluster.stagingFolder);
  const folder = await mkdtemp(join(local ? cluster.stagingFolder : tmpdir(), "tusker-"));
  try {
    const copies = parts.map(({ location }, i) => ({
      from: location,
      to: local ? location : join(folder, `part-${i}`),
    }));
    if (!local) await copyFiles(cluster.fileSystems, copies, undefined);
    const runs = parts.map(({ bytes }, i) => ({ path: copies[i]!.to, start: 0, bytes }));
    const mergeable = comparedBy ? [await mergeInChild(comparedBy, runs, folder)] : runs;
    await partsAsRuns(mergeable, folder).read(async (merge) => {
      for (const chunk of keyedText(merge)) await write(chunk);
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
