// What jobs keep beside their output folder NAME. The bytes themselves are in uploads to NAME/FILE.
//
//     _staging.NAME/JOB/ATTEMPT/FILE.pending   a receipt: empty while FILE is being uploaded, then the upload
//     _staging.NAME/commit                     the plan of the one commit that is under way
import { randomUUID } from "node:crypto";
import { FileSystemError } from "@tusker/filesystem";
import pMap from "p-map";
import type { Bucket } from "../bucket.js";
import { keyOf, pathOf } from "../keys.js";
import { REQUESTS_AT_ONCE } from "../settings.js";
import { abortUpload, listUploads, type PendingUpload, uploadParts } from "../upload/multipart.js";
import type { Part } from "../upload/parts.js";

const RECEIPT_SUFFIX = ".pending";
const ATTEMPT_FILE = /^(?<parent>(?:.*\/)?)_staging\.(?<name>[^/]+)\/job_[^/]+\/[^/]+\/(?<file>.+)$/s;

/** The key at which a file in an attempt's folder will be published. Undefined for any other key. */
export function destinationOf(key: string): string | undefined {
  const place = ATTEMPT_FILE.exec(key)?.groups;
  return place && `${place.parent}${place.name}/${place.file}`;
}

function destinationOfReceipt(key: string): string | undefined {
  return key.endsWith(RECEIPT_SUFFIX) ? destinationOf(key.slice(0, -RECEIPT_SUFFIX.length)) : undefined;
}

/** Uploads an attempt's file to its destination, and leaves it to the job's commit to complete that. */
export async function stageFile(
  bucket: Bucket,
  key: string,
  parts: AsyncIterable<Part>,
  heldBytesMax: number,
): Promise<void> {
  const receipt = keyOf(pathOf(key + RECEIPT_SUFFIX));
  // First, so that the upload is found even if this process is killed.
  await bucket.put(receipt);
  const write = { key: destinationOf(key)!, writeId: randomUUID() };
  await bucket.put(receipt, JSON.stringify(await uploadParts(bucket, write, parts, heldBytesMax)));
}

export function uploadsAreGone(output: string): FileSystemError {
  const reason =
    "a task's files are gone: another job wrote this output meanwhile, or a lifecycle rule aborted " +
    "their uploads. Run the job again.";
  return new FileSystemError("NOT_FOUND", output, reason);
}

/** The uploads that the attempts with these prefixes have left for `output`. */
export async function readReceipts(
  bucket: Bucket,
  output: string,
  attempts: readonly string[],
): Promise<PendingUpload[]> {
  async function read(receipt: string): Promise<PendingUpload> {
    const key = destinationOfReceipt(receipt);
    if (key === undefined) {
      const reason = "another program put this in a task's folder. On S3, write it with `tusker fs -put`.";
      throw new FileSystemError("UNSUPPORTED", pathOf(receipt), reason);
    }
    const text = await bucket.text(receipt);
    if (!text) throw uploadsAreGone(output);
    return { ...(JSON.parse(text) as PendingUpload), key };
  }

  const listings = await pMap(attempts, (prefix) => bucket.keys(prefix), REQUESTS_AT_ONCE);
  if (listings.some((keys) => keys.length === 0)) throw uploadsAreGone(output);
  const receipts = listings.flat().filter((key) => !key.endsWith("/"));
  return pMap(receipts, read, REQUESTS_AT_ONCE);
}

/**
 * Aborts the uploads to the files that the receipts among `discarded` name. An upload does not say whose it
 * is, so a file that one of `kept` names too is left to that job's end.
 */
export async function abortStagedUploads(
  bucket: Bucket,
  outputPrefix: string,
  discarded: readonly string[],
  kept: readonly string[] = [],
): Promise<void> {
  const files = new Set(discarded.map(destinationOfReceipt));
  for (const key of kept) files.delete(destinationOfReceipt(key));
  const uploads = (await listUploads(bucket, outputPrefix)).filter(({ key }) => files.has(key));
  await pMap(uploads, (upload) => abortUpload(bucket, upload), REQUESTS_AT_ONCE);
}
