import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { formatLocation } from "@tusker/filesystem";
import { keyedText } from "../formats/keyed-text.js";
import { partsAsRuns } from "../order/merge-compared.js";
import { copyFiles } from "./copy-files.js";
import { mergeInChild } from "./merge-in-child.js";
import { type JobCluster, type JobRequest, reachesLocalFiles, type SubmittedJob } from "./submit-job.js";

interface Part {
  readonly location: string;
  readonly bytes: number;
}

/**
 * Passes the staged result of a job that succeeded to `write`: in the order of the reducers' input
 * keys, or for a map-only job in input order.
 */
export async function readResult(
  cluster: JobCluster,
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
    const copies = (await listParts(cluster, job)).map(({ location }) => ({
      from: location,
      to: formatLocation(fs, `${folder}/${posix.basename(location)}`),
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

async function listParts({ fileSystems }: JobCluster, { output }: SubmittedJob): Promise<Part[]> {
  const { fs, path } = fileSystems.locate(output);
  const parts: Part[] = [];
  for await (const file of fs.list(path)) {
    if (posix.basename(file.path).startsWith("part-")) {
      parts.push({ location: formatLocation(fs, file.path), bytes: file.size });
    }
  }
  // By name, part 100000 would come before part 99999.
  return parts.sort((a, b) => a.location.length - b.location.length);
}

async function mergeParts(
  cluster: JobCluster,
  { comparedBy }: SubmittedJob,
  parts: readonly Part[],
  write: (bytes: Uint8Array) => void | Promise<void>,
): Promise<void> {
  const local = reachesLocalFiles(cluster);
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
