import { posix } from "node:path";
import {
  checkReplaceable,
  type FileSystem,
  FileSystemError,
  type OutputCommitter,
  type OutputTarget,
  stagingRoot,
} from "@tusker/filesystem";
import type { Bucket } from "../bucket.js";
import { hasCode } from "../errors.js";
import { prefixOf } from "../keys.js";
import { checkAncestors } from "../tree.js";
import { Part } from "../upload/parts.js";
import { putObject } from "../upload/write-object.js";
import { carryOut, isOutputOf, makePlan, type Plan, undo } from "./plan.js";
import { abortStagedUploads, readReceipts } from "./staging.js";

/**
 * Publishes a job's output by completing the multipart uploads that its winning attempts left pending.
 * No byte is copied. The files appear one by one, and `_SUCCESS` last.
 */
export class UploadCommitter implements OutputCommitter {
  readonly #fs: FileSystem;
  readonly #bucket: Bucket;
  readonly #target: OutputTarget;
  readonly #output: string;
  readonly #staging: string;
  readonly #own: string;
  readonly #planKey: string;

  constructor(fs: FileSystem, bucket: Bucket, target: OutputTarget) {
    this.#fs = fs;
    this.#bucket = bucket;
    this.#target = target;
    this.#output = prefixOf(target.path);
    this.#staging = prefixOf(stagingRoot(fs, target));
    this.#own = `${this.#staging}${target.jobId}/`;
    this.#planKey = `${this.#staging}commit`;
  }

  async check(): Promise<void> {
    if (this.#output === "")
      throw new FileSystemError(
        "INVALID_PATH",
        "/",
        "the output cannot be a whole bucket. Name a folder in it.",
      );
    await this.#settleInterrupted(await this.#storedPlan());
    await checkReplaceable(this.#fs, this.#target);
    await checkAncestors(this.#bucket, this.#target.path);
    // Tries now what tasks and the commit will need, so that no job runs only to lose its result.
    await this.#fs.write(`${this.attemptFolder("probe")}/_probe`, []).finally(() => this.#discardOwn());
  }

  attemptFolder(attemptId: string): string {
    return posix.join("/", this.#own, attemptId);
  }

  async commit(winningAttemptIds: readonly string[], published?: () => Promise<void>): Promise<void> {
    if (!(await this.#wasFinishedByAnother()))
      await carryOut(this.#bucket, this.#output, await this.#ownPlan(winningAttemptIds));
    await published?.();
    // The output stands, and the next job to write it sweeps again.
    await this.#sweep().catch(() => {});
  }

  async abort(): Promise<void> {
    const plan = await this.#storedPlan();
    if (plan?.jobId === this.#target.jobId) await this.#settleInterrupted(plan);
    await this.#discardOwn();
  }

  async #wasFinishedByAnother(): Promise<boolean> {
    const { jobId } = this.#target;
    return (await isOutputOf(this.#bucket, this.#output, jobId)) && !(await this.#bucket.hasKeys(this.#own));
  }

  async #storedPlan(): Promise<Plan | undefined> {
    const text = await this.#bucket.text(this.#planKey);
    return text === undefined ? undefined : (JSON.parse(text) as Plan);
  }

  async #ownPlan(winners: readonly string[]): Promise<Plan> {
    const { jobId, path } = this.#target;
    const stored = await this.#storedPlan();
    if (stored?.jobId === jobId) return stored;
    await this.#settleInterrupted(stored);

    // Listed before the check, so that nothing is deleted that the check has not seen.
    const earlier = await this.#bucket.keys(this.#output);
    await checkReplaceable(this.#fs, this.#target);
    const attempts = winners.map((attemptId) => prefixOf(this.attemptFolder(attemptId)));
    const plan = makePlan(jobId, await readReceipts(this.#bucket, path, attempts), earlier);
    const write = { key: this.#planKey, writeId: jobId };
    await putObject(this.#bucket, write, Part.of(JSON.stringify(plan)), false).catch((error: unknown) => {
      if (!hasCode(error, "ALREADY_EXISTS")) throw error;
      throw new FileSystemError("ALREADY_EXISTS", path, "another job is writing it. Choose another folder.");
    });
    return plan;
  }

  /** Finishes a commit that has begun, or undoes it if that can never be. */
  async #settleInterrupted(plan: Plan | undefined): Promise<void> {
    if (!plan) return;
    try {
      await carryOut(this.#bucket, this.#output, plan);
    } catch (error) {
      if (!hasCode(error, "NOT_FOUND")) throw error;
      await undo(this.#bucket, this.#output, plan);
      return this.#bucket.deleteWithFolders([this.#planKey], this.#staging);
    }
    await this.#sweep();
  }

  /** Takes what other jobs staged too: they were killed, or have lost the race for this output. */
  async #sweep(): Promise<void> {
    const keys = await this.#bucket.keys(this.#staging);
    // The plan outlasts the uploads, so that no rival can begin a commit and lose its files halfway.
    await abortStagedUploads(this.#bucket, this.#output, keys);
    await this.#bucket.deleteWithFolders(keys, this.#staging);
  }

  async #discardOwn(): Promise<void> {
    const keys = await this.#bucket.keys(this.#staging);
    const isOwn = (key: string): boolean => key.startsWith(this.#own);
    const [own, others] = [keys.filter(isOwn), keys.filter((key) => !isOwn(key))];
    await abortStagedUploads(this.#bucket, this.#output, own, others);
    await this.#bucket.deleteWithFolders(own, this.#staging);
  }
}
