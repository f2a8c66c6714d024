import { S3 } from "@aws-sdk/client-s3";
import { S3FileSystem } from "@tusker/filesystem-s3";
import type { S3Server } from "@tusker/filesystem-s3/seaweedfs";

export interface Store {
  write(key: string, content: Buffer): Promise<unknown>;
  read(key: string): Promise<AsyncIterable<Uint8Array>>;
}

export function tusker({ bucket, client }: S3Server): Store {
  const fs = new S3FileSystem({ bucket, client });
  return {
    write: (key, content) => fs.write(`/${key}`, [content], { overwrite: true }),
    read: async (key) => fs.read(`/${key}`),
  };
}

/** One request for each object, with the SDK's defaults. */
export function bareSdk({ bucket: Bucket, client }: S3Server): Store {
  const s3 = new S3(client);
  return {
    write: (Key, Body) => s3.putObject({ Bucket, Key, Body }),
    read: async (Key) => (await s3.getObject({ Bucket, Key })).Body as AsyncIterable<Uint8Array>,
  };
}
