import { symlink } from "node:fs/promises";
import { join, posix } from "node:path";
import type { FileSystems } from "@tusker/filesystem";
import { toEvict } from "./eviction.js";
import { fetchCopy } from "./fetch-copy.js";
import { removeSealed, type Seal, seal } from "./seal.js";
import { cacheKey, type SideFile } from "./side-file.js";

export interface CacheSettings {
  /** Past this, the copies that no running job uses are deleted, the longest unused first. */
  readonly cacheBytesMax: number;
  /** The most that one archive may unpack to. */
  readonly unpackedBytesMax: number;
}

export const DEFAULT_CACHE_SETTINGS: CacheSettings = {
  cacheBytesMax: 10 * 2 ** 30,
  unpackedBytesMax: 10 * 2 ** 30,
};

/** A copy goes once this many jobs have ended without it. Small ones would never fill the cache. */
export const IDLE_JOBS_MAX = 500;

/** Rejects if the copies were changed meanwhile, in which case nothing made from them can be trusted. */
export type CheckCopies = () => Promise<void>;

interface Copy {
  readonly key: string;
  readonly folder: string;
  readonly path: string;
  readonly holders: Set<string>;
  readonly fetching: AbortController;
  readonly sealed: Promise<Seal>;
  bytes: number;
  idleJobs: number;
  /** `broken`: its fetch failed, or a task has changed it. */
  state: "fetching" | "ready" | "broken";
}

/** A tracker's copies of side files: fetched once, shared by its tasks, and kept for later jobs. */
export class DistributedCache {
  readonly #root: string;
  readonly #fileSystems: FileSystems;
  readonly #settings: CacheSettings;
  /** The longest unused first. */
  readonly #copies = new Set<Copy>();
  #copiesMade = 0;

  constructor(root: string, fileSystems: FileSystems, settings: Partial<CacheSettings> = {}) {
    this.#root = root;
    this.#fileSystems = fileSystems;
    this.#settings = { ...DEFAULT_CACHE_SETTINGS, ...settings };
  }

  /** Links side files into an attempt's working folder. The job holds their copies until `release`. */
  async link(jobId: string, files: readonly SideFile[], workFolder: string): Promise<CheckCopies> {
    const copies = files.map((file) => this.#hold(jobId, file));
    await Promise.all(copies.map(({ sealed }) => sealed));
    await Promise.all(files.map(({ name }, i) => symlink(copies[i]!.path, join(workFolder, name))));
    await this.#evict();
    return async () => {
      const changed: string[] = [];
      for (const [i, copy] of copies.entries()) {
        if (await (await copy.sealed).isIntact()) continue;
        copy.state = "broken";
        changed.push(files[i]!.name);
      }
      if (changed.length === 0) return;
      throw new Error(
        `A task has changed the side file ${changed.join(", ")}, which all tasks share. Copy it, and change the copy.`,
      );
    };
  }

  async release(jobId: string): Promise<void> {
    for (const copy of this.#copies) copy.idleJobs = copy.holders.delete(jobId) ? 0 : copy.idleJobs + 1;
    await this.#evict();
  }

  async clear(): Promise<void> {
    await Promise.all([...this.#copies].map((copy) => this.#remove(copy)));
    await removeSealed(this.#root);
  }

  #hold(jobId: string, file: SideFile): Copy {
    const key = cacheKey(file);
    const copy =
      [...this.#copies].find((kept) => kept.key === key && kept.state !== "broken") ?? this.#fetch(key, file);
    copy.holders.add(jobId);
    this.#copies.delete(copy);
    this.#copies.add(copy);
    return copy;
  }

  #fetch(key: string, file: SideFile): Copy {
    const folder = join(this.#root, String(this.#copiesMade++));
    // Programs that resolve the link still find the file's own name and extension.
    const path = join(folder, posix.basename(file.source));
    const fetching = new AbortController();
    const options = { ...this.#settings, fileSystems: this.#fileSystems, signal: fetching.signal };
    const sealed = fetchCopy(file, path, options).then(() => seal(folder));
    const copy: Copy = {
      key,
      folder,
      path,
      holders: new Set(),
      fetching,
      sealed,
      bytes: 0,
      idleJobs: 0,
      state: "fetching",
    };
    sealed.then(
      ({ bytes }) => Object.assign(copy, { bytes, state: "ready" }),
      () => Object.assign(copy, { state: "broken" }),
    );
    return copy;
  }

  async #evict(): Promise<void> {
    const entries = [...this.#copies].map((copy) => ({
      ...copy,
      copy,
      usable: copy.state === "ready" && copy.idleJobs < IDLE_JOBS_MAX,
    }));
    await Promise.all(toEvict(entries, this.#settings.cacheBytesMax).map(({ copy }) => this.#remove(copy)));
  }

  async #remove(copy: Copy): Promise<void> {
    this.#copies.delete(copy);
    copy.fetching.abort();
    await Promise.allSettled([copy.sealed]);
    await removeSealed(copy.folder);
  }
}
