import { errorMessage, Waiters } from "@tusker/rpc";
import type { Environment } from "../environment.js";
import type { ReplicaStore } from "./replica-store.js";
import { Throttle } from "./throttle.js";
import type { ScanPosition, Volume } from "./volume.js";

export const SCAN_DEFAULTS = {
  /** From the start of one pass over all replicas to the start of the next. */
  scanPeriodMs: 7 * 24 * 3_600_000,
  /** 0 turns the scanner off. */
  scanBytesPerSecond: 4 * 2 ** 20,
};

export type ScanSettings = Readonly<typeof SCAN_DEFAULTS>;

/** Leaves the disk to reports and repairs while a cluster starts. */
const START_DELAY_MS = 60_000;
const SAVE_INTERVAL_MS = 10_000;
/** A timer cannot be set for more than 24 days. */
const WAIT_MS_MAX = 24 * 3_600_000;
/** What finding a replica is charged, so that many small ones cannot keep the disk seeking. */
const SEEK_BYTES = 32 * 1024;

export interface ScannerOptions extends ScanSettings, Environment {
  readonly store: ReplicaStore;
  readonly volume: Volume;
}

/** Reads every replica now and then, in the order of their ids, so that damage is found while it can be repaired. */
export class BlockScanner {
  readonly #options: ScannerOptions;
  readonly #closing = new AbortController();
  #saving: Promise<void> = Promise.resolve();

  constructor(options: ScannerOptions) {
    this.#options = options;
  }

  start(): void {
    if (this.#options.scanBytesPerSecond === 0) return;
    this.#run().catch((error: unknown) => {
      if (this.#closing.signal.aborted) return;
      this.#options.log.error({ reason: errorMessage(error) }, "The block scanner has stopped.");
    });
  }

  /** Does not wait for a read, which a failing disk may never finish. */
  close(): Promise<void> {
    this.#closing.abort();
    return this.#saving;
  }

  async #run(): Promise<void> {
    const { clock, volume, scanPeriodMs } = this.#options;
    await this.#waitUntil(clock.now() + Math.min(START_DELAY_MS, scanPeriodMs));
    let position = (await volume.readScanPosition()) ?? this.#newPass();
    for (;;) {
      if (!position.isDone) await this.#finishPass(position);
      // The time of day may have been set back since the pass began.
      await this.#waitUntil(Math.min(position.startedMs, clock.now()) + scanPeriodMs);
      position = this.#newPass();
    }
  }

  #newPass(): ScanPosition {
    return { startedMs: this.#options.clock.now(), lastBlockId: 0, isDone: false };
  }

  async #finishPass(position: ScanPosition): Promise<void> {
    const { clock, store, log, scanBytesPerSecond } = this.#options;
    const throttle = new Throttle(clock, scanBytesPerSecond, this.#closing.signal);
    const blockIds = store.ledger.idsAfter(position.lastBlockId);
    let savedMs = clock.now();
    for (const blockId of blockIds) {
      await throttle.take(SEEK_BYTES);
      await store.verify(blockId, throttle);
      if (clock.now() - savedMs < SAVE_INTERVAL_MS) continue;
      await this.#save({ ...position, lastBlockId: blockId });
      savedMs = clock.now();
    }
    await this.#save({ ...position, isDone: true });
    log.info({ replicas: blockIds.length }, "The block scanner has finished a pass.");
  }

  /** A disk too full for this is still worth scanning. */
  #save(position: ScanPosition): Promise<void> {
    const { volume, log } = this.#options;
    this.#closing.signal.throwIfAborted();
    this.#saving = volume.saveScanPosition(position).catch((error: unknown) => {
      log.warn({ reason: errorMessage(error) }, "Could not save the block scanner's position.");
    });
    return this.#saving;
  }

  async #waitUntil(dueMs: number): Promise<void> {
    const { clock } = this.#options;
    const { signal } = this.#closing;
    while (clock.now() < dueMs) {
      await new Waiters(clock).wait(Math.min(dueMs - clock.now(), WAIT_MS_MAX), signal);
      signal.throwIfAborted();
    }
  }
}
