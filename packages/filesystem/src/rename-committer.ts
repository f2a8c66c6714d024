import { posix } from "node:path";
import { FileSystemError } from "./errors.js";
import type { FileSystem } from "./file-system.js";
import type { OutputCommitter, OutputTarget } from "./output-committer.js";

const SUCCESS_MARKER = "_SUCCESS";
/** What a job leaves in its output folder; the `.crc` companions are Hadoop's. */
const JOB_FILE = /^(part-(?:[mr]-)?\d{5,}(?:\.(?:gz|deflate|bz2|snappy|lz4|zst))?|_SUCCESS|\..+\.crc)$/;

/**
 * Stages a job's output beside its target and publishes it with one rename:
 *
 *     _temporary.NAME/JOB/ATTEMPT/   what each attempt wrote
 *     _temporary.NAME/JOB/next/      the winners' files, gathered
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
    this.#stagingRoot = posix.join(posix.dirname(target.path), `_temporary.${posix.basename(target.path)}`);
    this.#staging = posix.join(this.#stagingRoot, target.jobId);
  }

  async check(): Promise<void> {
    await this.#finishInterruptedSwap();
    await this.#checkReplaceable();
  }

  attemptFolder(attemptId: string): string {
    return posix.join(this.#staging, attemptId);
  }

  async commit(winningAttemptIds: readonly string[]): Promise<void> {
    const next = posix.join(this.#staging, "next");
    // The marker goes first because `write` makes parents. Should a rival job sweep the staging
    // folder away after this, a rename fails instead of publishing half an output.
    await this.#fs.write(posix.join(next, SUCCESS_MARKER), [], { overwrite: true });
    for (const attemptId of winningAttemptIds) {
      for await (const { path } of this.#fs.list(this.attemptFolder(attemptId))) {
        await this.#fs.rename(path, posix.join(next, posix.basename(path)));
      }
    }
    if (await this.#checkReplaceable()) {
      await this.#fs.rename(this.#target.path, posix.join(this.#staging, "previous"));
    }
    await this.#fs.rename(next, this.#target.path);
    await this.#sweep();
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

  /** Also removes what jobs that were killed outright left behind for this target. */
  async #sweep(): Promise<void> {
    const swept = `${this.#stagingRoot}.${this.#target.jobId}`;
    await this.#fs.rename(this.#stagingRoot, swept);
    await this.#fs.delete(swept, { recursive: true });
  }

  async #finishInterruptedSwap(): Promise<void> {
    if (!(await this.#fs.stat(this.#stagingRoot)) || (await this.#fs.stat(this.#target.path))) return;
    for await (const { path } of this.#fs.list(this.#stagingRoot)) {
      const next = posix.join(path, "next");
      if ((await this.#fs.stat(posix.join(path, "previous"))) && (await this.#fs.stat(next))) {
        return this.#fs.rename(next, this.#target.path);
      }
    }
  }

  /** Returns whether there is something to replace. */
  async #checkReplaceable(): Promise<boolean> {
    const { path, overwrite } = this.#target;
    const status = await this.#fs.stat(path);
    if (!status) return false;
    const refusal = (reason: string): Error => new FileSystemError("ALREADY_EXISTS", path, reason);
    if (!status.isDirectory) throw refusal("the output already exists, and is a file. Choose another name.");
    if (!overwrite) throw refusal("the output already exists. Choose another folder, or add --overwrite.");

    const foreign = (name: string): Error =>
      refusal(
        `--overwrite replaces only an earlier job's output, and this folder holds ${name}. ` +
          "Choose another folder, or empty this one yourself.",
      );
    const names: string[] = [];
    for await (const child of this.#fs.list(path)) {
      const name = posix.basename(child.path);
      if (child.isDirectory || !JOB_FILE.test(name)) throw foreign(name);
      names.push(name);
    }
    if (names.length > 0 && !names.includes(SUCCESS_MARKER))
      throw foreign(`${names[0]} but no ${SUCCESS_MARKER}`);
    return true;
  }
}
