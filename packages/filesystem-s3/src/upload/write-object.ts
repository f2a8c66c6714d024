import { FileSystemError } from "@tusker/filesystem";
import { type Bucket, metadataOf, type Write } from "../bucket.js";
import { pathOf } from "../keys.js";
import { abortAndThrow, completeUpload, resending, uploadParts } from "./multipart.js";
import type { Part } from "./parts.js";

export function putObject(bucket: Bucket, write: Write, part: Part, overwrite: boolean): Promise<void> {
  return bucket.create(write, overwrite, (s3, address) =>
    resending(bucket, part, () =>
      s3.putObject({ ...address, ...part.content(), Metadata: metadataOf(write) }),
    ),
  );
}

/** The object appears whole or not at all: by one request if it has one part, else by an upload. */
export async function writeObject(
  bucket: Bucket,
  write: Write,
  parts: AsyncGenerator<Part, void>,
  { overwrite, heldBytesMax }: { readonly overwrite: boolean; readonly heldBytesMax: number },
): Promise<void> {
  const first = (await parts.next()).value as Part;
  async function* all(): AsyncIterable<Part> {
    yield first;
    yield* parts;
  }
  try {
    if (first.isLast) return await putObject(bucket, write, first, overwrite);
    // Completing would refuse too, but only after all was sent.
    if (!overwrite && (await bucket.head(write.key)))
      throw new FileSystemError("ALREADY_EXISTS", pathOf(write.key));
    const upload = await uploadParts(bucket, write, all(), heldBytesMax);
    await completeUpload(bucket, upload, overwrite).catch((error) => abortAndThrow(bucket, upload, error));
  } finally {
    await first.release();
    await parts.return();
  }
}
