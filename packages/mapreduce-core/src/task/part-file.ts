import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type FileSystems, LOCAL_SCHEME, parseLocation } from "@tusker/filesystem";
import type { HelperThread, OutputFile } from "./helper-thread.js";

/** A remote file up to this size is written at the end, which saves starting the helper thread. */
const HELD_BYTES_MAX = 16 << 20;
const WRITES_IN_FLIGHT_MAX = 32;

/** An output file whose `write` blocks for as long as the file system lags behind. */
export interface PartFile {
  /** Keeps no hold on `bytes`. */
  write(bytes: Uint8Array): void;
  close(): void | Promise<void>;
}

export function openPartFile(
  output: OutputFile,
  fileSystems: FileSystems,
  helper: () => HelperThread,
): PartFile {
  const { scheme, path } = parseLocation(output.location);
  if (scheme !== LOCAL_SCHEME) return new RemotePartFile(output, fileSystems, helper);
  mkdirSync(dirname(dirname(path)), { recursive: true });
  // The output that this will replace may be private.
  mkdirSync(dirname(path), { mode: 0o700 });
  const file = openSync(path, "wx");
  return { write: (bytes) => writeFileSync(file, bytes), close: () => closeSync(file) };
}

class RemotePartFile implements PartFile {
  readonly #file: OutputFile;
  readonly #fileSystems: FileSystems;
  readonly #helper: () => HelperThread;
  readonly #held: Uint8Array<ArrayBuffer>[] = [];
  #bytesWritten = 0;
  #writesInFlight = 0;

  constructor(file: OutputFile, fileSystems: FileSystems, helper: () => HelperThread) {
    this.#file = file;
    this.#fileSystems = fileSystems;
    this.#helper = helper;
  }

  write(bytes: Uint8Array): void {
    this.#held.push(new Uint8Array(bytes));
    this.#bytesWritten += bytes.length;
    if (this.#bytesWritten <= HELD_BYTES_MAX) return;
    for (const chunk of this.#held.splice(0)) {
      this.#helper().send({ kind: "write", file: this.#file, bytes: chunk }, [chunk.buffer]);
      this.#writesInFlight++;
    }
    this.#waitUntilInFlight(WRITES_IN_FLIGHT_MAX);
  }

  async close(): Promise<void> {
    if (this.#bytesWritten <= HELD_BYTES_MAX) {
      const { fs, path } = this.#fileSystems.locate(this.#file.location);
      return fs.write(path, this.#held, this.#file.layout);
    }
    this.#waitUntilInFlight(0);
    this.#helper().send({ kind: "close" });
    this.#helper().waitForReply();
  }

  #waitUntilInFlight(count: number): void {
    for (; this.#writesInFlight > count; this.#writesInFlight--) this.#helper().waitForReply();
  }
}
