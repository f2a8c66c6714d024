import { posix } from "node:path";
import { FileSystemError } from "./errors.js";
import type { FileSystem } from "./file-system.js";
import { existingPrefix } from "./glob.js";
import { checkReplaceable, SUCCESS_MARKER } from "./job-output.js";
import { type OutputCommitter, type OutputTarget, stagingName, stagingRoot } from "./output-committer.js";

const BEGUN_MARKER = "begun";
/** Stands in for the first winner of a job that has none. */
const NO_ATTEMPT = "none";

/**
 * Stages a job's output beside its target and publishes it with one rename:
 *
 *     _temporary.NAME/JOB/ATTEMPT/   what each attempt wrote
 *     _temporary.NAME/JOB/begun      says that a commit has begun, so a missing `next` is a published one
 *     _temporary.NAME/JOB/next/      the first winner's folder, into which the others' files are gathered
 *     _temporary.NAME/JOB/previous/  the output being replaced, between the swap's two renames
 */
export class RenameCommitter implements OutputCommitter {
  readonly #fs: FileSystem;
  readonly #target: OutputTarget;
  readonly #stagingRoot: string;
  readonly #staging: string;

  constructor(fs: FileSystem, target: OutputTarget) {
    this.#fs = fs;
    this.#target = target;
    this.#stagingRoot = stagingRoot(fs, target);
    this.#staging = posix.join(this.#stagingRoot, target.jobId);
  }

  async check(): Promise<void> {
    await this.#finishInterruptedSwap();
    await this.#checkWritable((await checkReplaceable(this.#fs, this.#target)) !== undefined);
  }

  attemptFolder(attemptId: string): string {
    return posix.join(this.#staging, attemptId);
  }

  async commit(winningAttemptIds: readonly string[], published?: () => Promise<void>): Promise<void> {
    const [first = NO_ATTEMPT, ...rest] = winningAttemptIds;
    if (!(await this.#isPublished(first))) await this.#publish(first, rest);
    // Listed first: once this job is known to be over, a later one may stage here, however long we are paused.
    const leftovers = await this.#stagedJobs().catch(() => []);
    await published?.();
    // The output stands, and the next commit to it sweeps again.
    await this.#sweep(leftovers).catch(() => {});
  }

  async abort(): Promise<void> {
    await this.#finishInterruptedSwap();
    if (!(await this.#fs.stat(this.#stagingRoot))) return;
    await this.#fs.delete(this.#staging, { recursive: true });
    await this.#fs.delete(this.#stagingRoot).catch((error: unknown) => {
      // Another job is staging for the same target.
      if (!(error instanceof FileSystemError && error.code === "NOT_EMPTY")) throw error;
    });
  }

  /** In this order, because the files move on in it, and a rival's sweep takes the marker too. */
  async #isPublished(first: string): Promise<boolean> {
    if ((await this.#fs.stat(this.attemptFolder(first))) || (await this.#fs.stat(this.#next))) return false;
    return (await this.#fs.stat(posix.join(this.#staging, BEGUN_MARKER))) !== undefined;
  }

  /**
   * `next` is made, filled and published by renames alone, none of which can succeed twice. So a commit
   * can be repeated, and one that was paused and overtaken fails instead of publishing half an output.
   */
  async #publish(first: string, rest: readonly string[]): Promise<void> {
    const next = this.#next;
    const replaced = await checkReplaceable(this.#fs, this.#target);
    if (!(await this.#fs.stat(next))) await this.#begin(first);
    for (const attemptId of rest) await this.#gather(this.attemptFolder(attemptId), next);
    if (!(await this.#fs.stat(posix.join(next, SUCCESS_MARKER)))) {
      const marker = posix.join(this.#staging, SUCCESS_MARKER);
      await this.#fs.write(marker, [], { overwrite: true });
      await this.#fs.rename(marker, posix.join(next, SUCCESS_MARKER));
    }
    if (replaced) {
      // A private folder stays private.
      await this.#fs.setAttributes(next, { mode: replaced.mode });
      await this.#fs.rename(this.#target.path, posix.join(this.#staging, "previous"));
    }
    await this.#fs.rename(next, this.#target.path);
  }

  async #begin(first: string): Promise<void> {
    const folder = this.attemptFolder(first);
    if (first === NO_ATTEMPT) await this.#fs.makeDirectory(folder);
    else await this.#checkPresent(folder);
    await this.#fs.write(posix.join(this.#staging, BEGUN_MARKER), [], { overwrite: true });
    await this.#fs.rename(folder, this.#next);
  }

  get #next(): string {
    return posix.join(this.#staging, "next");
  }

  async #checkPresent(attemptFolder: string): Promise<void> {
    if (await this.#fs.stat(attemptFolder)) return;
    const reason = "a task's files are gone, most likely because another job wrote this output meanwhile.";
    throw new FileSystemError("NOT_FOUND", this.#target.path, reason);
  }

  async #gather(attemptFolder: string, next: string): Promise<void> {
    await this.#checkPresent(attemptFolder);
    for await (const { path, isDirectory } of this.#fs.list(attemptFolder)) {
      const to = posix.join(next, posix.basename(path));
      if (isDirectory && (await this.#fs.stat(to))) await this.#gather(path, to);
      else await this.#fs.rename(path, to);
    }
  }

  /** Also removes what jobs that were killed outright left behind for this target. */
  async #sweep(folders: readonly string[]): Promise<void> {
    const swept = posix.join(posix.dirname(this.#stagingRoot), this.#scratchName);
    for (const folder of folders) {
      // A rival may have removed its own meanwhile.
      await this.#fs.rename(folder, swept).catch(() => {});
      await this.#fs.delete(swept, { recursive: true });
    }
    await this.#fs.delete(this.#stagingRoot);
  }

  async #stagedJobs(): Promise<string[]> {
    const folders: string[] = [];
    for await (const { path } of this.#fs.list(this.#stagingRoot)) folders.push(path);
    return folders;
  }

  /** Tries now what the commit will need, so that no job runs only to lose its result. */
  async #checkWritable(replaces: boolean): Promise<void> {
    const { path } = this.#target;
    let probe = posix.join((await existingPrefix(this.#fs, posix.dirname(path))).path, this.#scratchName);
    try {
      await this.#fs.makeDirectory(probe);
      if (replaces) await this.#fs.rename(probe, posix.join(path, this.#scratchName));
      if (replaces) probe = posix.join(path, this.#scratchName);
    } catch (cause) {
      const reason =
        `the output is made beside this path and renamed to it, which fails here (${causeOf(cause)}). ` +
        "Choose a new folder within one that you can write to.";
      throw new FileSystemError("PERMISSION_DENIED", path, reason, { cause });
    } finally {
      await this.#fs.delete(probe);
    }
  }

  get #scratchName(): string {
    return stagingName(this.#fs, this.#target.jobId);
  }

  async #finishInterruptedSwap(): Promise<void> {
    if (!(await this.#fs.stat(this.#stagingRoot)) || (await this.#fs.stat(this.#target.path))) return;
    for (const path of await this.#stagedJobs()) {
      const next = posix.join(path, "next");
      if ((await this.#fs.stat(posix.join(path, "previous"))) && (await this.#fs.stat(next))) {
        return this.#fs.rename(next, this.#target.path);
      }
    }
  }
}

function causeOf(error: unknown): string {
  if ((error as NodeJS.ErrnoException).code === "EXDEV") return "it is a mount point";
  return error instanceof FileSystemError ? error.reason : (error as Error).message;
}
