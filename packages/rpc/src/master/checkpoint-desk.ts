import { errorMessage } from "../errors.js";
import type { BeginRequest, CheckpointsDefinition, Step, Ticket } from "../generated/checkpoints.js";
import { Waiters } from "../time/waiters.js";
import type { ServiceHandlers } from "../transport/service.js";
import type { Backlog } from "./backlog.js";
import type { MasterParts } from "./options.js";
import { Snapshot } from "./snapshot.js";
import type { JournalTerm } from "./term.js";
import { entryPages, Transfer, transferEnded } from "./transfer.js";

/** Well inside a call's default timeout. */
const HOLD_MS = 10_000;

/** The active master's checkpoints: says when one is due, takes it from whoever makes it, and trims the journal. */
export class CheckpointDesk<State> {
  readonly handlers: ServiceHandlers<typeof CheckpointsDefinition> = {
    begin: (request) => this.#begin(request),
    readCheckpoint: async (step) => ({ items: await this.#current(step).readCheckpoint() }),
    readEntries: async (step) => ({ items: await this.#current(step).readEntries() }),
    writeCheckpoint: (request) => this.#upload(request).then(() => ({})),
  };
  readonly #parts: MasterParts<State>;
  readonly #term: JournalTerm;
  readonly #due: Waiters;
  readonly #backlog: Backlog;
  /** The number of the first entry that the stored checkpoint lacks. */
  #sequence: number;
  /** Where the journal was when the master last set out to make a checkpoint itself. */
  #triedAt = 0;
  #transfer: Transfer | undefined;
  #transfersBegun = 0;
  /** Transfers begin and finish one at a time, so `#sequence` is always that of the stored checkpoint. */
  #turn: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(parts: MasterParts<State>, term: JournalTerm, sequence: number, backlog: Backlog) {
    this.#backlog = backlog;
    this.#parts = parts;
    this.#term = term;
    this.#sequence = sequence;
    this.#due = new Waiters(parts.clock);
    term.onAppended = (entries) => {
      backlog.add(entries);
      if (!this.isDue) return;
      if (parts.hasSecondary) this.#due.wake();
      else this.#mergeHere();
    };
  }

  /** Never with a standby: the journal may be trimmed only for a checkpoint that it holds too. */
  get isDue(): boolean {
    const { hasStandby, checkpointEntries } = this.#parts;
    const since = Math.max(this.#sequence, this.#triedAt);
    if (hasStandby || this.#isClosed) return false;
    return this.#backlog.outweighsCheckpoint || this.#term.nextSequence - since >= checkpointEntries;
  }

  /** A failure is only logged, as the journal still has every entry. */
  makeCheckpoint(take: () => Promise<Snapshot<State>>): Promise<void> {
    const { checkpoints, log } = this.#parts;
    this.#backlog.clear();
    return this.#inTurn(async () => {
      const snapshot = await take();
      await checkpoints.write(snapshot.checkpoint());
      await this.#stored(snapshot.sequence, snapshot.backlog.checkpointBytes);
    }).catch((error: unknown) => log.warn({ reason: errorMessage(error) }, "Could not make a checkpoint."));
  }

  close(): Promise<void> {
    this.#isClosed = true;
    this.#due.wake();
    return this.#inTurn(() => this.#cancelTransfer());
  }

  /** From the disk, as the master's own state goes on changing and is ahead of the journal. */
  #mergeHere(): void {
    const { format, checkpoints, journal } = this.#parts;
    this.#triedAt = this.#term.nextSequence;
    void this.makeCheckpoint(async () => {
      const until = await this.#syncedSequence();
      const snapshot = await Snapshot.restore(format, checkpoints.read());
      await snapshot.catchUp(entryPages(journal, snapshot.sequence, until));
      return snapshot;
    });
  }

  async #begin({ whenDue }: BeginRequest): Promise<Ticket> {
    if (whenDue && !this.isDue) await this.#due.wait(HOLD_MS);
    return this.#inTurn(async () => {
      if (this.#isClosed) throw transferEnded();
      if (whenDue && !this.isDue) return { transferId: "" };
      await this.#cancelTransfer();
      this.#backlog.clear();
      const { checkpoints, journal } = this.#parts;
      const until = await this.#syncedSequence();
      const id = `${this.#term.epoch}.${this.#transfersBegun++}`;
      this.#transfer = new Transfer({ id, checkpoints, journal, from: this.#sequence, until });
      return { transferId: id };
    });
  }

  #current({ transferId, number }: Step): Transfer {
    if (this.#transfer?.plan.id !== transferId || this.#transfer.steps !== number) throw transferEnded();
    this.#transfer.steps++;
    return this.#transfer;
  }

  #upload(request: Step): Promise<void> {
    if (request.page.length > 0) return this.#current(request).writePage(request.page);
    return this.#inTurn(async () => {
      const transfer = this.#current(request);
      const sequence = await transfer.finish();
      await this.#cancelTransfer();
      await this.#stored(sequence, transfer.uploadedBytes);
    });
  }

  async #syncedSequence(): Promise<number> {
    const sequence = this.#term.nextSequence;
    await this.#term.synced();
    return sequence;
  }

  async #stored(sequence: number, bytes: number): Promise<void> {
    this.#backlog.checkpointBytes = bytes;
    this.#sequence = sequence;
    await this.#parts.journal.trim(sequence);
    this.#parts.log.info({ sequence }, "Stored a checkpoint.");
  }

  async #cancelTransfer(): Promise<void> {
    const transfer = this.#transfer;
    this.#transfer = undefined;
    await transfer?.cancel();
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => {});
    return result;
  }
}
