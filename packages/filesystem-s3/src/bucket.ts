import { type _Object, paginateListObjectsV2, type S3 } from "@aws-sdk/client-s3";
import { FileSystemError } from "@tusker/filesystem";
import pMap from "p-map";
import { explain, statusOf } from "./errors.js";
import { decodeKey, foldersAbove, pathOf } from "./keys.js";
import { REQUESTS_AT_ONCE } from "./settings.js";

const KEYS_PER_DELETE_MAX = 1000;
/** XML has no way to write most of these. */
const CONTROL_CHARACTER = /\p{Control}/u;
const WRITE_ID = "tusker-write";

/** An object, or in a listing by folder a common prefix, which has only a key. */
export interface Entry {
  readonly key: string;
  readonly size?: number | undefined;
  readonly modified?: Date | undefined;
  readonly etag?: string | undefined;
}

/** One making of an object. */
export interface Write {
  readonly key: string;
  /** Stored with the object, so that a request whose answer was lost can be told from another writer's. */
  readonly writeId: string;
}

export function metadataOf({ writeId }: Write): Record<string, string> {
  return { [WRITE_ID]: writeId };
}

/** Requests about a bucket's keys, with paging and batching done and errors explained. */
export class Bucket {
  readonly client: S3;
  readonly name: string;

  constructor(client: S3, name: string) {
    this.client = client;
    this.name = name;
  }

  async request<Reply>(
    key: string,
    send: (client: S3, address: { Bucket: string; Key: string }) => Promise<Reply>,
  ): Promise<Reply> {
    try {
      return await send(this.client, { Bucket: this.name, Key: key });
    } catch (error) {
      throw explain(error, this.name, pathOf(key));
    }
  }

  async head(key: string): Promise<(Entry & { readonly writeId: string | undefined }) | undefined> {
    const reply = await this.request(key, (s3, address) => s3.headObject(address).catch(ignoreMissing));
    if (!reply) return undefined;
    const { ContentLength: size, LastModified: modified, ETag: etag, Metadata } = reply;
    return { key, size, modified, etag, writeId: Metadata?.[WRITE_ID] };
  }

  async holds({ key, writeId }: Write): Promise<boolean> {
    return (await this.head(key))?.writeId === writeId;
  }

  text(key: string): Promise<string | undefined> {
    return this.request(key, async (s3, address) =>
      (await s3.getObject(address).catch(ignoreMissing))?.Body?.transformToString(),
    );
  }

  async put(key: string, text = ""): Promise<void> {
    await this.request(key, (s3, address) => s3.putObject({ ...address, Body: Buffer.from(text) }));
  }

  async hasKeys(prefix: string): Promise<boolean> {
    for await (const _ of this.list(prefix, { pageSize: 1 })) return true;
    return false;
  }

  async keys(prefix: string): Promise<string[]> {
    const keys: string[] = [];
    for await (const { key } of this.list(prefix)) keys.push(key);
    return keys;
  }

  /** In the server's order. `byFolder` gives one entry for all that lies below each next slash. */
  async *list(prefix: string, { byFolder = false, pageSize = 1000 } = {}): AsyncIterable<Entry> {
    const pages = paginateListObjectsV2(
      { client: this.client, pageSize },
      { Bucket: this.name, Prefix: prefix, EncodingType: "url", ...(byFolder && { Delimiter: "/" }) },
    );
    try {
      for await (const { Contents = [], CommonPrefixes = [], EncodingType } of pages) {
        const folders = CommonPrefixes.map(({ Prefix }): _Object => ({ Key: Prefix }));
        for (const { Key, Size: size, LastModified: modified, ETag: etag } of [...Contents, ...folders])
          yield { key: EncodingType ? decodeKey(Key!) : Key!, size, modified, etag };
      }
    } catch (error) {
      throw explain(error, this.name, pathOf(prefix));
    }
  }

  /** Deletes `keys`, then the folders from `top` down that they were in: some servers go on listing those. */
  async deleteWithFolders(keys: readonly string[], top: string): Promise<void> {
    const folders = new Set(keys.flatMap(foldersAbove).filter((folder) => folder.startsWith(top)));
    await this.delete(keys.filter((key) => !folders.has(key)));
    await this.delete([...folders].sort().reverse());
  }

  async delete(keys: readonly string[]): Promise<void> {
    const batchable = keys.filter((key) => !CONTROL_CHARACTER.test(key));
    for (let at = 0; at < batchable.length; at += KEYS_PER_DELETE_MAX)
      await this.#deleteBatch(batchable.slice(at, at + KEYS_PER_DELETE_MAX));
    await pMap(
      keys.filter((key) => CONTROL_CHARACTER.test(key)),
      (key) => this.request(key, (s3, address) => s3.deleteObject(address)),
      REQUESTS_AT_ONCE,
    );
  }

  async #deleteBatch(keys: readonly string[]): Promise<void> {
    const { Errors = [] } = await this.request(keys[0]!, (s3, { Bucket }) =>
      s3.deleteObjects({ Bucket, Delete: { Objects: keys.map((Key) => ({ Key })), Quiet: true } }),
    );
    // The request succeeds even if no key could be deleted.
    const [failure] = Errors;
    if (!failure) return;
    const error = Object.assign(new Error(failure.Message), { name: failure.Code });
    throw explain(error, this.name, pathOf(failure.Key!));
  }

  /** Sends the request that makes an object appear. Without `overwrite`, it must not be there yet. */
  async create(
    write: Write,
    overwrite: boolean,
    send: (client: S3, address: { Bucket: string; Key: string; IfNoneMatch?: string }) => Promise<unknown>,
  ): Promise<void> {
    await this.request(write.key, async (s3, address) => {
      try {
        await send(s3, { ...address, ...(!overwrite && { IfNoneMatch: "*" }) });
      } catch (error) {
        const isTaken = statusOf(error) === 412 || (error as Error).name === "ConditionalRequestConflict";
        if ((isTaken || statusOf(error) === 404) && (await this.holds(write))) return;
        throw isTaken ? new FileSystemError("ALREADY_EXISTS", pathOf(write.key)) : error;
      }
    });
  }
}

export function ignoreMissing(error: unknown): undefined {
  if (statusOf(error) !== 404 || (error as Error).name === "NoSuchBucket") throw error;
}
