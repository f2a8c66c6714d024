import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { FileSystems } from "@tusker/filesystem";
import type { JobSpec } from "../generated/job.js";
import { isJobId, jobIdOfAttempt } from "../ids.js";
import { JOB_FILES, resourceHash } from "../job-folder.js";

const NEEDED_BY_TASKS = [JOB_FILES.bundle, JOB_FILES.sourceMap, JOB_FILES.manifest];

/** The part of a tracker's disk that holds jobs: their resources, attempts and map output. */
export class JobStore {
  readonly #root: string;
  readonly #fileSystems: FileSystems;
  readonly #localised = new Map<string, Promise<string>>();

  constructor(root: string, fileSystems: FileSystems) {
    this.#root = root;
    this.#fileSystems = fileSystems;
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

  attemptFolder(attemptId: string): string {
    const jobId = jobIdOfAttempt(attemptId);
    if (!jobId) throw new Error("That is not an attempt id.");
    return join(this.#root, jobId, attemptId);
  }

  mapOutputPath(attemptId: string): string {
    return `${this.attemptFolder(attemptId)}.out`;
  }

  async forget(jobId: string): Promise<void> {
    this.#localised.delete(jobId);
    await rm(this.#jobFolder(jobId), { recursive: true, force: true });
  }

  async clear(): Promise<void> {
    this.#localised.clear();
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
    await Promise.all(NEEDED_BY_TASKS.map(fetchOne));
    return local;
  }
}
