import { type Journal, journalConflict, MemoryJournal, RpcError, UNAVAILABLE } from "@tusker/rpc";
import type { CheckpointStore } from "@tusker/rpc/master";
import type { Network } from "./network.js";
import type { Process } from "./process.js";

/** Stands for the three members of etcd, which the simulator trusts to agree. */
export const JOURNAL_HOST = "journal";

/** A master's checkpoint file, which is replaced whole or not at all. */
export class CheckpointDisk {
  #pages: readonly Uint8Array[] = [];

  storeOf(process: Process): CheckpointStore {
    const stored = (): readonly Uint8Array[] => this.#pages;
    return {
      async *read() {
        await process.diskDelay();
        yield* stored();
      },
      write: async (pages) => {
        const taken: Uint8Array[] = [];
        for await (const page of pages) taken.push(page);
        await process.diskDelay();
        this.#pages = taken;
        await process.diskDelay();
      },
    };
  }
}

/** One master's journal, or a pair's. It watches that they take turns. */
export class JournalService {
  readonly #network: Network | undefined;
  readonly #entries = new MemoryJournal();
  #nextSequence = 0;
  #writer: Process | undefined;
  /** When each earlier writer was last replaced. */
  readonly #deposedMs = new Map<Process, number>();

  /** Without a network it is a file on the master's own disk. */
  constructor(network?: Network) {
    this.#network = network;
  }

  /** Whether `master` has been the one in charge at any time since `sinceMs`. */
  hasLed(master: Process, sinceMs: number): boolean {
    return master === this.#writer || (this.#deposedMs.get(master) ?? -Infinity) >= sinceMs;
  }

  fence(sequence: number): void {
    if (sequence !== this.#nextSequence) throw journalConflict(sequence, this.#nextSequence);
  }

  journalOf(process: Process): Journal {
    const read = (from: number): Promise<(readonly Uint8Array[])[]> =>
      this.#call(process, async () => {
        const batches: (readonly Uint8Array[])[] = [];
        for await (const batch of this.#entries.read(from)) batches.push(batch);
        return batches;
      });
    return {
      append: (sequence, entries) => this.#call(process, () => this.#append(process, sequence, entries)),
      async *read(from) {
        yield* await read(from);
      },
      trim: (before) => this.#call(process, () => this.#entries.trim(before)),
      close: async () => {},
    };
  }

  #append(writer: Process, sequence: number, entries: readonly Uint8Array[]): Promise<void> {
    this.fence(sequence);
    const { world } = writer;
    if (sequence !== this.#nextSequence)
      world.violate(`Two masters committed at once: ${writer.name} wrote past entries that it had not read.`);
    if (this.#writer && this.#writer !== writer) this.#deposedMs.set(this.#writer, world.nowMs);
    this.#writer = writer;
    this.#nextSequence += entries.length;
    return this.#entries.append(this.#nextSequence - entries.length, entries);
  }

  /** A crash or a lost message leaves the caller not knowing whether `action` ran. */
  async #call<Result>(process: Process, action: () => Promise<Result>): Promise<Result> {
    await this.#travel(process, true);
    try {
      return await action();
    } finally {
      await this.#travel(process, false);
    }
  }

  #travel(process: Process, isOutward: boolean): Promise<void> {
    const network = this.#network;
    if (!network) return process.diskDelay();
    return new Promise((resolve, reject) => {
      const lose = (): void => {
        process.clock.after(network.noticeMs(), () =>
          reject(new RpcError(UNAVAILABLE, "The journal is away.")),
        );
      };
      if (process.isAlive)
        network.send(process.host, JOURNAL_HOST, isOutward ? resolve : () => process.deliver(resolve), lose);
    });
  }
}
