import { FileSystemError, SUCCESS_MARKER } from "@tusker/filesystem";
import pMap from "p-map";
import type { Bucket, Write } from "../bucket.js";
import { pathOf } from "../keys.js";
import { REQUESTS_AT_ONCE } from "../settings.js";
import { abortUpload, completeUpload, listUploads, type PendingUpload } from "../upload/multipart.js";
import { Part } from "../upload/parts.js";
import { putObject } from "../upload/write-object.js";
import { uploadsAreGone } from "./staging.js";

/** All that a commit will do. It is stored before any of it is done, so that anyone can do the rest. */
export interface Plan {
  readonly jobId: string;
  readonly uploads: readonly PendingUpload[];
  /** The keys of the earlier output that no upload replaces. */
  readonly obsolete: readonly string[];
}

/** Two clusters may give out one job id, but never one upload. */
function successMarker(prefix: string, { jobId, uploads }: Plan): Write {
  return { key: prefix + SUCCESS_MARKER, writeId: `${jobId}/${uploads[0]?.writeId ?? ""}` };
}

export async function isOutputOf(bucket: Bucket, prefix: string, jobId: string): Promise<boolean> {
  return (await bucket.head(prefix + SUCCESS_MARKER))?.writeId?.startsWith(`${jobId}/`) ?? false;
}

export function makePlan(jobId: string, uploads: readonly PendingUpload[], earlier: readonly string[]): Plan {
  const keys = new Set<string>();
  for (const { key } of uploads) {
    if (keys.has(key))
      throw new FileSystemError(
        "ALREADY_EXISTS",
        pathOf(key),
        "two tasks wrote this. Give each its own name.",
      );
    keys.add(key);
  }
  return { jobId, uploads, obsolete: earlier.filter((key) => !keys.has(key)) };
}

/** Publishes the output at `prefix`, from wherever an earlier try stopped. NOT_FOUND means that none can. */
export async function carryOut(bucket: Bucket, prefix: string, plan: Plan): Promise<void> {
  const marker = successMarker(prefix, plan);
  if (await bucket.holds(marker)) return;
  const remaining = await remainingUploads(bucket, prefix, plan);
  // Alone and first: from here until the new marker, the folder is not a whole output.
  if (plan.obsolete.includes(marker.key)) await bucket.delete([marker.key]);
  const obsolete = plan.obsolete.filter((key) => key !== marker.key);
  await bucket.deleteWithFolders(obsolete, prefix);
  await allEnded(remaining, (upload) => completeUpload(bucket, upload, true));
  await putObject(bucket, marker, Part.of(""), true);
}

/** Takes back the files of a plan that cannot be carried out. */
export async function undo(bucket: Bucket, prefix: string, { uploads }: Plan): Promise<void> {
  async function withdraw(upload: PendingUpload): Promise<string[]> {
    await abortUpload(bucket, upload);
    return (await bucket.holds(upload)) ? [upload.key] : [];
  }
  await bucket.deleteWithFolders((await pMap(uploads, withdraw, REQUESTS_AT_ONCE)).flat(), prefix);
}

/** Fails if any is lost, while the earlier output is still whole. */
async function remainingUploads(bucket: Bucket, prefix: string, { uploads }: Plan): Promise<PendingUpload[]> {
  const pending = new Set((await listUploads(bucket, prefix)).map(({ uploadId }) => uploadId));
  const others = uploads.filter(({ uploadId }) => !pending.has(uploadId));
  const areCompleted = await pMap(others, (upload) => bucket.holds(upload), REQUESTS_AT_ONCE);
  if (areCompleted.includes(false)) throw uploadsAreGone(pathOf(prefix));
  return uploads.filter(({ uploadId }) => pending.has(uploadId));
}

/** Starts no more after a failure, but waits for those under way, lest a file appear after `undo`. */
async function allEnded<Item>(items: readonly Item[], act: (item: Item) => Promise<void>): Promise<void> {
  const started: Promise<void>[] = [];
  function start(item: Item): Promise<void> {
    started.push(act(item));
    return started.at(-1)!;
  }
  await pMap(items, start, REQUESTS_AT_ONCE).finally(() => Promise.allSettled(started));
}
