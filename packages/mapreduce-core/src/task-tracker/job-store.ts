import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { FileSystems } from "@tusker/filesystem";
import { unlessAborted } from "@tusker/rpc";
import { type CacheSettings, type CheckCopies, DistributedCache } from "../cache/distributed-cache.js";
import type { JobSpec } from "../generated/job.js";
import { isJobId, jobIdOfAttempt } from "../ids.js";
import { JOB_FILES, resourceHash } from "../job-folder.js";
import { mapOutputName } from "../shuffle/map-output-names.js";

const NEEDED_BY_TASKS = [JOB_FILES.bundle, JOB_FILES.sourceMap, JOB_FILES.manifest];

/** The part of a tracker's disk that holds jobs: their resources, side files, attempts and map output. */
export class JobStore {
  readonly #root: string;
  readonly #fileSystems: FileSystems;
  readonly #cache: DistributedCache;
  readonly #localised = new Map<string, Promise<string>>();

  constructor(root: string, fileSystems: FileSystems, cacheSettings?: Partial<CacheSettings>) {
    this.#root = root;
    this.#fileSystems = fileSystems;
    this.#cache = new DistributedCache(join(root, "cache"), fileSystems, cacheSettings);
  }

  /** Fetches a job's resources once, and returns their folder. */
  localise(job: JobSpec): Promise<string> {
    let folder = this.#localised.get(job.jobId);
    if (!folder) {
      folder = this.#fetch(job);
      this.#localised.set(job.jobId, folder);
      folder.catch(() => this.#localised.delete(job.jobId));
    }
    return folder;
  }

  /** Links a job's side files into an attempt's working folder. An abort ends the wait, not the copying. */
  async linkSideFiles(
    job: JobSpec,
    workFolder: string,
    signal: AbortSignal,
  ): Promise<CheckCopies | undefined> {
    if (!job.resources[JOB_FILES.sideFiles]) return undefined;
    const files = JSON.parse(await readFile(join(await this.localise(job), JOB_FILES.sideFiles), "utf8"));
    return unlessAborted(this.#cache.link(job.jobId, files, workFolder), signal);
  }

  attemptFolder(attemptId: string): string {
    const jobId = jobIdOfAttempt(attemptId);
    if (!jobId) throw new Error("That is not an attempt id.");
    return join(this.#root, jobId, attemptId);
  }

  mapOutputPath(attemptId: string): string {
    return join(dirname(this.attemptFolder(attemptId)), mapOutputName(attemptId));
  }

  async forget(jobId: string): Promise<void> {
    this.#localised.delete(jobId);
    await rm(this.#jobFolder(jobId), { recursive: true, force: true });
    await this.#cache.release(jobId);
  }

  async clear(): Promise<void> {
    this.#localised.clear();
    await this.#cache.clear();
    await rm(this.#root, { recursive: true, force: true });
  }

  #jobFolder(jobId: string): string {
    if (!isJobId(jobId)) throw new Error("That is not a job id.");
    return join(this.#root, jobId);
  }

  async #fetch({ jobId, folder, resources }: JobSpec): Promise<string> {
    const local = this.#jobFolder(jobId);
    const { fs, path } = this.#fileSystems.locate(folder);
    await mkdir(local, { recursive: true });
    const fetchOne = async (name: string): Promise<void> => {
      const chunks: Uint8Array[] = [];
      for await (const chunk of fs.read(`${path}/${name}`)) chunks.push(chunk);
      const bytes = Buffer.concat(chunks);
      if (resourceHash(bytes) !== resources[name]) {
        throw new Error(`${folder}/${name} has changed since the job was submitted. Submit the job again.`);
      }
      await writeFile(join(local, name), bytes);
    };
    const optional = resources[JOB_FILES.sideFiles] ? [JOB_FILES.sideFiles] : [];
    await Promise.all([...NEEDED_BY_TASKS, ...optional].map(fetchOne));
    return local;
  }
}
