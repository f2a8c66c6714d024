import type { GroupCommit, Journal } from "@tusker/rpc";
import { Waiters } from "@tusker/rpc";
import type { Environment } from "../../environment.js";
import type { CheckpointUpload, MergeTicket } from "../../generated/daemons.js";
import { randomId } from "../../random.js";
import type { NameNodeSettings } from "../settings.js";
import type { CheckpointStore, Pages } from "./checkpoint-store.js";
import { Merge, mergeEnded } from "./merge.js";

/** Well inside a call's default timeout. */
const HOLD_MS = 10_000;

export interface Storage {
  readonly checkpoints: CheckpointStore;
  readonly journal: Journal;
  readonly commits: GroupCommit;
}

/** Says when a checkpoint is due, takes it from a SecondaryNameNode, and trims the journal. */
export class Checkpointer {
  readonly #storage: Storage;
  readonly #settings: NameNodeSettings & Environment;
  readonly #due: Waiters;
  /** The number of the first entry that the stored checkpoint lacks. */
  #sequence: number;
  #merge: Merge | undefined;
  /** Merges begin and finish one at a time, so `#sequence` is always that of the stored checkpoint. */
  #turn: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(storage: Storage, sequence: number, settings: NameNodeSettings & Environment) {
    this.#storage = storage;
    this.#sequence = sequence;
    this.#settings = settings;
    this.#due = new Waiters(settings.clock);
  }

  get isDue(): boolean {
    return this.#storage.commits.nextSequence - this.#sequence >= this.#settings.checkpointEdits;
  }

  editsAdded(): void {
    if (this.isDue) this.#due.wake();
  }

  /** For a checkpoint that the NameNode makes itself. */
  async store(pages: Pages, sequence: number): Promise<void> {
    await this.#storage.checkpoints.write(pages);
    await this.#stored(sequence);
  }

  async beginMerge(): Promise<MergeTicket> {
    if (!this.isDue) await this.#due.wait(HOLD_MS);
    return this.#inTurn(async () => {
      if (this.#isClosed) throw mergeEnded();
      if (!this.isDue) return { mergeId: "" };
      await this.#cancelMerge();
      const { checkpoints, journal, commits } = this.#storage;
      const until = commits.nextSequence;
      await commits.synced();
      const id = randomId(this.#settings.random);
      this.#merge = new Merge({ id, checkpoints, journal, from: this.#sequence, until });
      return { mergeId: id };
    });
  }

  merge({ mergeId }: MergeTicket): Merge {
    if (this.#merge?.plan.id !== mergeId) throw mergeEnded();
    return this.#merge;
  }

  upload(request: CheckpointUpload): Promise<void> {
    if (request.page.length > 0) return this.merge(request).writePage(request.page);
    return this.#inTurn(async () => {
      const merge = this.merge(request);
      await merge.finish();
      await this.#cancelMerge();
      await this.#stored(merge.plan.until);
    });
  }

  close(): Promise<void> {
    this.#isClosed = true;
    this.#due.wake();
    return this.#inTurn(() => this.#cancelMerge());
  }

  async #stored(sequence: number): Promise<void> {
    this.#sequence = sequence;
    await this.#storage.journal.trim(sequence);
    this.#settings.log.info({ sequence }, "Stored a checkpoint.");
  }

  async #cancelMerge(): Promise<void> {
    const merge = this.#merge;
    this.#merge = undefined;
    await merge?.cancel();
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => {});
    return result;
  }
}
