import type { GetObjectCommandOutput } from "@aws-sdk/client-s3";
import { FileSystemError, type ReadOptions } from "@tusker/filesystem";
import type { Bucket } from "./bucket.js";
import { pauseOrThrow } from "./client.js";
import { explain, statusOf } from "./errors.js";
import { pathOf } from "./keys.js";

/**
 * A range of an object; nothing if the range is empty or there is no such object. After a broken
 * connection it goes on from where it was, in the same version of the object.
 */
export async function* readObject(
  bucket: Bucket,
  key: string,
  { start = 0, end = Infinity, version }: ReadOptions,
): AsyncIterable<Uint8Array> {
  let position = start;
  let failures = 0;
  try {
    while (position < end) {
      const reply = await requestRange(bucket, key, position, end, version);
      if (!reply) return;
      version ??= reply.ETag;
      try {
        for await (const chunk of reply.Body as AsyncIterable<Uint8Array>) {
          position += chunk.length;
          failures = 0;
          yield chunk;
        }
        return;
      } catch (error) {
        await pauseOrThrow(bucket.client, error, ++failures);
      }
    }
  } catch (error) {
    throw explain(error, bucket.name, pathOf(key));
  }
}

async function requestRange(
  { client, name }: Bucket,
  key: string,
  start: number,
  end: number,
  version: string | undefined,
): Promise<GetObjectCommandOutput | undefined> {
  const range = `bytes=${start}-${end === Infinity ? "" : end - 1}`;
  try {
    return await client.getObject({ Bucket: name, Key: key, Range: range, IfMatch: version });
  } catch (error) {
    const isMissing = (error as Error).name === "NoSuchKey";
    if (statusOf(error) === 412 || (isMissing && version !== undefined)) {
      const reason =
        `the object in the S3 bucket ${name} was replaced or deleted while it was in use. ` +
        "Start again, on objects that stay put.";
      throw new FileSystemError("IO_ERROR", pathOf(key), reason);
    }
    if (isMissing || statusOf(error) === 416) return undefined;
    throw error;
  }
}
