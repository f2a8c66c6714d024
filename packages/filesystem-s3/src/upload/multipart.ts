import { FileSystemError } from "@tusker/filesystem";
import { type Bucket, ignoreMissing, metadataOf, type Write } from "../bucket.js";
import { pauseOrThrow } from "../client.js";
import { pathOf } from "../keys.js";
import { PARTS_MAX } from "./part-sizes.js";
import type { Part } from "./parts.js";

export interface UploadName {
  readonly key: string;
  readonly uploadId: string;
}

/** All of its parts are stored, but no object is to be seen until it is completed. */
export interface PendingUpload extends UploadName, Write {
  readonly etags: readonly string[];
}

/** Takes from `parts` no faster than they are stored, and aborts the upload if anything fails. */
export async function uploadParts(
  bucket: Bucket,
  write: Write,
  parts: AsyncIterable<Part>,
  heldBytesMax: number,
): Promise<PendingUpload> {
  const { UploadId } = await bucket.request(write.key, (s3, address) =>
    s3.createMultipartUpload({ ...address, Metadata: metadataOf(write) }),
  );
  const upload = { ...write, uploadId: UploadId! };
  const etags: string[] = [];
  const onTheWay: Promise<string>[] = [];
  try {
    for await (const part of parts) {
      const stored = sendPart(bucket, upload, etags.length + onTheWay.length + 1, part);
      // Its failure is met when its turn comes.
      stored.catch(() => {});
      onTheWay.push(stored);
      while (onTheWay.length > 1 && onTheWay.length * part.size >= heldBytesMax)
        etags.push(await onTheWay.shift()!);
    }
    return { ...upload, etags: [...etags, ...(await Promise.all(onTheWay))] };
  } catch (error) {
    // A part that arrives after the abort may be stored, and charged for, all the same.
    await Promise.allSettled(onTheWay);
    return abortAndThrow(bucket, upload, error);
  }
}

async function sendPart(bucket: Bucket, upload: UploadName, number: number, part: Part): Promise<string> {
  const { ETag } = await bucket
    .request(upload.key, (s3, address) => {
      if (number > PARTS_MAX) throw tooLarge(upload.key);
      const place = { ...address, UploadId: upload.uploadId, PartNumber: number };
      return resending(bucket, part, () => s3.uploadPart({ ...place, ...part.content() }));
    })
    .finally(() => part.release());
  return ETag!;
}

/** The SDK sends bytes in memory again by itself, but not those from a file. */
export async function resending<Reply>(
  bucket: Bucket,
  part: Part,
  send: () => Promise<Reply>,
): Promise<Reply> {
  if (!part.isSpooled) return send();
  for (let failures = 1; ; failures++) {
    try {
      return await send();
    } catch (error) {
      await pauseOrThrow(bucket.client, error, failures);
    }
  }
}

export function tooLarge(key: string): FileSystemError {
  const reason = "an S3 object holds at most 48.8 TiB, or 44 TiB if written as a stream. Use several files.";
  return new FileSystemError("NO_SPACE", pathOf(key), reason);
}

/** May be repeated. */
export function completeUpload(bucket: Bucket, upload: PendingUpload, overwrite: boolean): Promise<void> {
  const Parts = upload.etags.map((ETag, index) => ({ ETag, PartNumber: index + 1 }));
  return bucket.create(upload, overwrite, (s3, address) =>
    s3.completeMultipartUpload({ ...address, UploadId: upload.uploadId, MultipartUpload: { Parts } }),
  );
}

export async function abortUpload(bucket: Bucket, { key, uploadId }: UploadName): Promise<void> {
  await bucket.request(key, (s3, address) =>
    s3.abortMultipartUpload({ ...address, UploadId: uploadId }).catch(ignoreMissing),
  );
}

/** The first error says more than one from tidying up would. */
export async function abortAndThrow(bucket: Bucket, upload: UploadName, error: unknown): Promise<never> {
  await abortUpload(bucket, upload).catch(() => {});
  throw error;
}

/** The uploads below a prefix that are neither completed nor aborted. */
export function listUploads(bucket: Bucket, prefix: string, pageSize = 1000): Promise<UploadName[]> {
  return bucket.request(prefix, async (s3, { Bucket }) => {
    const uploads: UploadName[] = [];
    for (let markers = {}; ; ) {
      const page = await s3.listMultipartUploads({
        Bucket,
        Prefix: prefix,
        MaxUploads: pageSize,
        ...markers,
      });
      for (const { Key, UploadId } of page.Uploads ?? []) uploads.push({ key: Key!, uploadId: UploadId! });
      if (!page.IsTruncated) return uploads;
      markers = { KeyMarker: page.NextKeyMarker, UploadIdMarker: page.NextUploadIdMarker };
    }
  });
}
