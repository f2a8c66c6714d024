import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import type { S3ClientConfig } from "@aws-sdk/client-s3";
import {
  type Attributes,
  type BlockLocation,
  type ByteSource,
  type Capacity,
  type FileStatus,
  type FileSystem,
  FileSystemError,
  type ListOptions,
  type OutputCommitter,
  type OutputTarget,
  type ReadOptions,
  type WriteOptions,
} from "@tusker/filesystem";
import { type Optional, withDefaults } from "@tusker/rpc";
import { Bucket } from "./bucket.js";
import { createClient } from "./client.js";
import { destinationOf, stageFile } from "./commit/staging.js";
import { UploadCommitter } from "./commit/upload-committer.js";
import { keyOf, prefixOf } from "./keys.js";
import { readObject } from "./read-object.js";
import { DEFAULT_S3_SETTINGS, type S3Settings } from "./settings.js";
import { checkAncestors, children, stat } from "./tree.js";
import { tooLarge } from "./upload/multipart.js";
import { OBJECT_BYTES_MAX, PART_BYTES_MIN } from "./upload/part-sizes.js";
import { cutIntoParts } from "./upload/parts.js";
import { writeObject } from "./upload/write-object.js";

export interface S3FileSystemOptions extends Optional<S3Settings> {
  readonly bucket: string;
  /** For the SDK's client, which finds what is left out in its usual places. */
  readonly client?: S3ClientConfig;
}

/** One bucket of Amazon S3, or of a server that speaks its protocol. */
export class S3FileSystem implements FileSystem {
  readonly scheme = "s3";
  readonly authority: string;
  readonly #bucket: Bucket;
  readonly #settings: S3Settings;

  constructor({ bucket, client = {}, ...settings }: S3FileSystemOptions) {
    this.authority = bucket;
    this.#settings = withDefaults(DEFAULT_S3_SETTINGS, settings);
    if (!(this.#settings.partBytes >= PART_BYTES_MIN))
      throw new RangeError(`partBytes must be at least ${PART_BYTES_MIN}, the smallest part that S3 takes.`);
    this.#bucket = new Bucket(createClient(client, this.#settings.silenceMsMax), bucket);
  }

  stat(path: string): Promise<FileStatus | undefined> {
    return stat(this.#bucket, path);
  }

  async *list(path: string, { namePrefix = "" }: ListOptions = {}): AsyncIterable<FileStatus> {
    const found = await children(this.#bucket, path, namePrefix);
    if (found.length === 0 && !(await this.#existing(path)).isDirectory)
      throw new FileSystemError("NOT_DIRECTORY", path);
    yield* found;
  }

  async canonical(path: string): Promise<string> {
    return posix.resolve("/", path);
  }

  async blockLocations(_path: string): Promise<BlockLocation[]> {
    return [];
  }

  async capacity(): Promise<Capacity> {
    throw new FileSystemError("UNSUPPORTED", "/", "an S3 bucket has no fixed size.");
  }

  async *read(path: string, options: ReadOptions = {}): AsyncIterable<Uint8Array> {
    const key = keyOf(path);
    let isEmpty = true;
    for await (const chunk of key ? readObject(this.#bucket, key, options) : []) {
      isEmpty = false;
      yield chunk;
    }
    if (isEmpty && (await this.#existing(path)).isDirectory) throw new FileSystemError("IS_DIRECTORY", path);
  }

  /** A file in an attempt's folder cannot be read back: it comes to be in the job's commit. */
  async write(
    path: string,
    bytes: ByteSource,
    { overwrite = false, size }: WriteOptions = {},
  ): Promise<void> {
    const key = keyOf(path);
    if (size !== undefined && size > OBJECT_BYTES_MAX) throw tooLarge(key);
    const { heldBytesMax } = this.#settings;
    const parts = cutIntoParts(bytes, this.#settings, size);
    if (destinationOf(key) !== undefined) return stageFile(this.#bucket, key, parts, heldBytesMax);

    const [isFolder] = await Promise.all([
      key === "" || this.#bucket.hasKeys(`${key}/`),
      checkAncestors(this.#bucket, path),
    ]);
    if (isFolder) throw new FileSystemError("IS_DIRECTORY", path);
    await writeObject(this.#bucket, { key, writeId: randomUUID() }, parts, { overwrite, heldBytesMax });
  }

  append(path: string, _bytes: ByteSource): Promise<void> {
    return this.#refuseChange(path);
  }

  truncate(path: string, _size: number): Promise<void> {
    return this.#refuseChange(path);
  }

  async makeDirectory(path: string): Promise<void> {
    const status = await this.stat(path);
    if (status?.isDirectory) return;
    if (status) throw new FileSystemError("ALREADY_EXISTS", path);
    await checkAncestors(this.#bucket, path);
    await this.#bucket.put(prefixOf(path));
  }

  async rename(from: string, _to: string): Promise<void> {
    throw new FileSystemError("UNSUPPORTED", from, "S3 cannot rename. Copy it, then delete the original.");
  }

  async delete(path: string, { recursive = false } = {}): Promise<boolean> {
    const status = await this.stat(path);
    if (!status) return false;
    const prefix = prefixOf(path);
    if (prefix === "")
      throw new FileSystemError("INVALID_PATH", path, "this is a whole bucket. Name what to delete in it.");
    if (status.isDirectory) {
      const keys: string[] = [];
      for await (const { key } of this.#bucket.list(prefix)) {
        if (!recursive && key !== prefix) throw new FileSystemError("NOT_EMPTY", path);
        keys.push(key);
      }
      await this.#bucket.deleteWithFolders(keys, prefix);
    }
    // For a folder, this is its marker if that is of the kind without a slash.
    if (!status.isDirectory || (await this.#bucket.head(keyOf(path))))
      await this.#bucket.delete([keyOf(path)]);
    // A folder outlasts its last file, as on any other file system.
    const parent = prefixOf(posix.dirname(status.path));
    if (parent && !(await this.#bucket.hasKeys(parent))) await this.#bucket.put(parent);
    return true;
  }

  async setAttributes(path: string, _attributes: Attributes): Promise<void> {
    await this.#existing(path);
    throw new FileSystemError("UNSUPPORTED", path, "S3 has no modes, owners or times to set.");
  }

  committer(target: OutputTarget): OutputCommitter {
    return new UploadCommitter(this, this.#bucket, target);
  }

  async #existing(path: string): Promise<FileStatus> {
    const status = await this.stat(path);
    if (!status) throw new FileSystemError("NOT_FOUND", path);
    return status;
  }

  async #refuseChange(path: string): Promise<never> {
    if ((await this.#existing(path)).isDirectory) throw new FileSystemError("IS_DIRECTORY", path);
    throw new FileSystemError("UNSUPPORTED", path, "an S3 object cannot be changed. Write it anew.");
  }
}
