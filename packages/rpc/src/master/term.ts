import { errorMessage, RpcError, UNAVAILABLE } from "../errors.js";
import { GroupCommit } from "../journal/group-commit.js";
import type { Journal } from "../journal/journal.js";
import { type CancelTimer, type Clock, every } from "../time/clock.js";

/** A master's time in charge. */
export interface Term {
  /** Above that of every earlier master on this journal. */
  readonly epoch: number;
  add(entry: Uint8Array): void;
  /**
   * Resolves once every entry added so far is durable, and no other master can have taken over before
   * this call. Every answer and order waits for it. Once the term is over it rejects with `UNAVAILABLE`.
   */
  synced(): Promise<void>;
}

export interface TermOptions {
  readonly name: string;
  readonly journal: Journal;
  readonly clock: Clock;
  /** How long after an append began no rival will claim the journal. Infinite where there is no rival. */
  readonly leaseMs: number;
}

const NOTHING = new Uint8Array(0);
/** A few may be late before the lease runs out. */
const RENEWALS_PER_LEASE = 4;

/** Every append renews the lease, so the fence and the lease are one mechanism. */
export class JournalTerm implements Term {
  readonly epoch: number;
  /** Resolves with the cause if an append fails, as it does once a rival has claimed the journal. */
  readonly lost: Promise<unknown>;
  isLost = false;
  /** Called after each append. */
  onAppended: (entries: readonly Uint8Array[]) => void = () => {};
  readonly #options: TermOptions;
  readonly #commits: GroupCommit;
  #stopRenewing: CancelTimer | undefined;
  #lose!: (cause: unknown) => void;
  #renewedMs = -Infinity;
  #isClosed = false;

  /** Fences every earlier master by appending at `sequence`. Rejects as that append does. */
  static async claim(sequence: number, options: TermOptions): Promise<JournalTerm> {
    const { clock, leaseMs } = options;
    const term = new JournalTerm(sequence, options);
    term.#renew();
    await term.#commits.synced();
    if (leaseMs < Infinity)
      term.#stopRenewing = every(clock, leaseMs / RENEWALS_PER_LEASE, () => term.#renew());
    return term;
  }

  private constructor(sequence: number, options: TermOptions) {
    this.epoch = sequence + 1;
    this.#options = options;
    this.#commits = new GroupCommit({ append: (...batch) => this.#append(...batch) }, sequence);
    this.lost = new Promise((resolve) => {
      this.#lose = resolve;
    });
  }

  get nextSequence(): number {
    return this.#commits.nextSequence;
  }

  add(entry: Uint8Array): void {
    if (!this.#isClosed) this.#commits.add(entry);
  }

  async synced(): Promise<void> {
    const { name, clock, leaseMs } = this.#options;
    if (this.#isClosed) throw new RpcError(UNAVAILABLE, `The ${name} has stopped.`);
    if (clock.now() - this.#renewedMs >= leaseMs) this.#renew();
    try {
      await this.#commits.synced();
    } catch (cause) {
      throw new RpcError(
        UNAVAILABLE,
        `The ${name} has stopped, as its journal failed: ${errorMessage(cause)}`,
      );
    }
  }

  /** Waits for the entries that were added. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#stopRenewing?.();
    await this.#commits.synced().catch(() => {});
  }

  #renew(): void {
    if (!this.#commits.hasWaiting) this.add(NOTHING);
  }

  async #append(sequence: number, entries: readonly Uint8Array[]): Promise<void> {
    const { clock, journal } = this.#options;
    const beganMs = clock.now();
    try {
      await journal.append(sequence, entries);
    } catch (cause) {
      this.isLost = true;
      this.#lose(cause);
      throw cause;
    }
    this.#renewedMs = beganMs;
    this.onAppended(entries);
  }
}
