import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { FileSystem } from "@tusker/filesystem";
import { errorMessage } from "@tusker/rpc";
import type { Seeded } from "./seeded.js";

const FILE_BYTES_MAX = 100_000;
const PAUSE_MS = 100;

export interface Writes {
  readonly acknowledged: readonly string[];
  /** Why each of the others failed. */
  readonly failures: readonly string[];
  readonly slowestMs: number;
}

/** Writes files whose bytes follow from their names, and finds out later whether they are still there. */
export class FileLedger {
  readonly #hdfs: FileSystem;
  readonly #random: Seeded;

  constructor(hdfs: FileSystem, random: Seeded) {
    this.#hdfs = hdfs;
    this.#random = random;
  }

  async writeUntil(stop: AbortSignal, folder: string): Promise<Writes> {
    const acknowledged: string[] = [];
    const failures: string[] = [];
    let slowestMs = 0;
    for (let number = 0; !stop.aborted; number++) {
      const path = `${folder}/${number}`;
      const startMs = performance.now();
      await this.#hdfs.write(path, [this.#contentOf(path)]).then(
        () => acknowledged.push(path),
        (error) => failures.push(errorMessage(error)),
      );
      slowestMs = Math.max(slowestMs, performance.now() - startMs);
      await sleep(PAUSE_MS);
    }
    return { acknowledged, failures, slowestMs };
  }

  /** Says what is wrong with each file that does not read back as it was written. */
  async audit(paths: readonly string[]): Promise<string[]> {
    const losses: string[] = [];
    for (const path of paths) {
      const loss = await buffer(this.#hdfs.read(path)).then(
        (bytes) => (bytes.equals(this.#contentOf(path)) ? undefined : "its bytes have changed"),
        errorMessage,
      );
      if (loss) losses.push(`${path} was acknowledged, but is lost: ${loss}`);
    }
    return losses;
  }

  #contentOf(path: string): Buffer {
    return this.#random.bytes(path, 1 + this.#random.below(`size ${path}`, FILE_BYTES_MAX));
  }
}
