import type {
  Attributes,
  BlockLocation,
  ByteSource,
  Capacity,
  FileChecksum,
  FileStatus,
  FileSystem,
  ListOptions,
  ReadOptions,
  WriteOptions,
} from "./file-system.js";
import { type OutputCommitter, type OutputTarget, stagingRoot } from "./output-committer.js";

export type OpenFileSystem = (authority: string) => Promise<FileSystem>;

/** Stands for a file system whose code and credentials are loaded by the first call that needs them. */
export class LazyFileSystem implements FileSystem {
  readonly scheme: string;
  readonly authority: string;
  readonly #open: OpenFileSystem;
  #opened: Promise<FileSystem> | undefined;

  constructor(scheme: string, authority: string, open: OpenFileSystem) {
    this.scheme = scheme;
    this.authority = authority;
    this.#open = open;
  }

  async stat(path: string): Promise<FileStatus | undefined> {
    return (await this.#fs()).stat(path);
  }

  async *list(path: string, options?: ListOptions): AsyncIterable<FileStatus> {
    yield* (await this.#fs()).list(path, options);
  }

  async canonical(path: string): Promise<string> {
    return (await this.#fs()).canonical(path);
  }

  async blockLocations(path: string): Promise<BlockLocation[]> {
    return (await this.#fs()).blockLocations(path);
  }

  async capacity(): Promise<Capacity> {
    return (await this.#fs()).capacity();
  }

  async checksum(path: string): Promise<FileChecksum | undefined> {
    return (await this.#fs()).checksum?.(path);
  }

  async *read(path: string, options?: ReadOptions): AsyncIterable<Uint8Array> {
    yield* (await this.#fs()).read(path, options);
  }

  async write(path: string, bytes: ByteSource, options?: WriteOptions): Promise<void> {
    return (await this.#fs()).write(path, bytes, options);
  }

  async append(path: string, bytes: ByteSource): Promise<void> {
    return (await this.#fs()).append(path, bytes);
  }

  async truncate(path: string, size: number): Promise<void> {
    return (await this.#fs()).truncate(path, size);
  }

  async makeDirectory(path: string, mode?: number): Promise<void> {
    return (await this.#fs()).makeDirectory(path, mode);
  }

  async rename(from: string, to: string): Promise<void> {
    return (await this.#fs()).rename(from, to);
  }

  async delete(path: string, options?: { readonly recursive?: boolean }): Promise<boolean> {
    return (await this.#fs()).delete(path, options);
  }

  async setAttributes(path: string, attributes: Attributes): Promise<void> {
    return (await this.#fs()).setAttributes(path, attributes);
  }

  committer(target: OutputTarget): OutputCommitter {
    const real = async (): Promise<OutputCommitter> => (await this.#fs()).committer(target);
    return {
      check: async () => (await real()).check(),
      attemptFolder: (attemptId) => `${stagingRoot(this, target)}/${target.jobId}/${attemptId}`,
      commit: async (winners, published) => (await real()).commit(winners, published),
      abort: async () => (await real()).abort(),
    };
  }

  #fs(): Promise<FileSystem> {
    this.#opened ??= this.#open(this.authority).catch((error: unknown) => {
      // A daemon must not remember for ever that a credential was once missing.
      this.#opened = undefined;
      throw error;
    });
    return this.#opened;
  }
}
