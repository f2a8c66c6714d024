import { errorCode, errorMessage } from "../errors.js";
import { JOURNAL_CONFLICT, JOURNAL_TRIMMED } from "../journal/journal.js";
import { isOutage } from "../time/outages.js";
import { Waiters } from "../time/waiters.js";
import { CheckpointClient } from "./checkpoint-client.js";
import type { MasterParts } from "./options.js";
import { hearResignations } from "./resignation.js";
import { Snapshot } from "./snapshot.js";
import { JournalTerm } from "./term.js";

/** Silence is counted in reads that find nothing, so a stalled journal or standby is not taken for it. */
const READS_PER_TAKEOVER = 10;
/** The rest of the silence allows for clocks that run at different rates. */
const LEASE_SHARE = 0.8;

/** What a master starts its term with. */
export interface Succession<State> {
  readonly snapshot: Snapshot<State>;
  readonly term: JournalTerm;
}

/** Follows the active master's journal, makes the checkpoints for both, and claims the journal once it is silent. */
export class Standby<State> {
  readonly #parts: MasterParts<State>;
  readonly #signal: AbortSignal;
  #snapshot: Snapshot<State>;
  /** Of the checkpoint that it last stored, or tried to. */
  #checkpointSequence: number;
  #silentReads = 0;
  /** While the journal ends here, it has no master. An empty one has never had any. */
  #vacantAt = 0;
  #sharing: Promise<void> | undefined;
  #lastTrouble = "";

  /** `snapshot` is that of the stored checkpoint. */
  constructor(parts: MasterParts<State>, snapshot: Snapshot<State>, signal: AbortSignal) {
    this.#parts = parts;
    this.#snapshot = snapshot;
    this.#checkpointSequence = snapshot.sequence;
    this.#signal = signal;
  }

  /** Undefined if the signal came first. */
  async takeOver(): Promise<Succession<State> | undefined> {
    const { transport, name, clock, takeoverMs } = this.#parts;
    const listener = await hearResignations(transport, name, (sequence) => (this.#vacantAt = sequence));
    const over = new AbortController();
    const transfers = AbortSignal.any([this.#signal, over.signal]);
    try {
      while (!this.#signal.aborted) {
        const term = await this.#step(transfers).catch((error: unknown) => this.#endure(error));
        if (term) return { snapshot: this.#snapshot, term };
        await new Waiters(clock).wait(takeoverMs / READS_PER_TAKEOVER, this.#signal);
      }
      return undefined;
    } finally {
      over.abort();
      await Promise.all([this.#sharing, listener.close()]);
    }
  }

  async #step(transfers: AbortSignal): Promise<JournalTerm | undefined> {
    try {
      this.#silentReads = (await this.#follow()) ? 0 : this.#silentReads + 1;
    } catch (error) {
      if (errorCode(error) !== JOURNAL_TRIMMED) throw error;
      await this.#fetchCheckpoint(transfers);
    }
    if (this.#silentReads > READS_PER_TAKEOVER || this.#snapshot.sequence === this.#vacantAt)
      return this.#claim();
    if (this.#silentReads === 0) await this.#checkpointIfDue(transfers);
    return undefined;
  }

  #follow(): Promise<boolean> {
    return this.#snapshot.catchUp(this.#parts.journal.read(this.#snapshot.sequence));
  }

  async #claim(): Promise<JournalTerm | undefined> {
    const leaseMs = this.#parts.takeoverMs * LEASE_SHARE;
    this.#silentReads = 0;
    try {
      return await JournalTerm.claim(this.#snapshot.sequence, { ...this.#parts, leaseMs });
    } catch (error) {
      // A conflict with nothing to read means that the journal ends before the checkpoint does.
      if (errorCode(error) === JOURNAL_CONFLICT && (await this.#follow())) return undefined;
      throw error;
    }
  }

  async #fetchCheckpoint(signal: AbortSignal): Promise<void> {
    const { transport, name, format, checkpoints, log } = this.#parts;
    this.#silentReads = 0;
    await this.#sharing;
    const master = new CheckpointClient(transport, name, signal);
    await master.begin({ whenDue: false });
    await checkpoints.write(master.checkpoint());
    this.#snapshot = await Snapshot.restore(format, checkpoints.read());
    this.#checkpointSequence = this.#snapshot.sequence;
    log.info({ sequence: this.#checkpointSequence }, `Fetched the active ${name}'s checkpoint.`);
  }

  async #checkpointIfDue(signal: AbortSignal): Promise<void> {
    const { transport, name, checkpoints, checkpointEntries, log } = this.#parts;
    const { sequence, backlog } = this.#snapshot;
    const isDue = backlog.outweighsCheckpoint || sequence - this.#checkpointSequence >= checkpointEntries;
    if (this.#sharing || !isDue) return;
    backlog.clear();
    this.#checkpointSequence = sequence;
    try {
      await checkpoints.write(this.#snapshot.checkpoint());
    } catch (error) {
      // The journal is then not trimmed, so this can still take over.
      log.warn({ reason: errorMessage(error) }, "Could not make a checkpoint.");
      return;
    }
    // In the background, so that an active master that hangs cannot hold up its own replacement.
    const master = new CheckpointClient(transport, name, signal);
    this.#sharing = master
      .begin({ whenDue: false })
      .then(() => master.upload(checkpoints.read()))
      .then(
        () => log.info({ sequence }, "Made a checkpoint."),
        (error: unknown) => log.warn({ reason: errorMessage(error) }, "Could not hand over a checkpoint."),
      )
      .finally(() => (this.#sharing = undefined));
  }

  /** Outlasts a journal or a master that is away, and rethrows the rest. */
  #endure(error: unknown): undefined {
    if (this.#signal.aborted) return;
    if (!isOutage(error) && errorCode(error) !== JOURNAL_TRIMMED) throw error;
    this.#silentReads = 0;
    const reason = errorMessage(error);
    if (reason !== this.#lastTrouble) this.#parts.log.warn({ reason }, "The standby cannot catch up yet.");
    this.#lastTrouble = reason;
  }
}
