/** A file that says which call a task is in, and so outlasts a call that ends its process. */
import { closeSync, openSync, writeSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { TracedCall } from "../generated/job.js";

/** Only its first line counts. */
const FILE_NAME = "current-call";

export class CallTrace {
  readonly #file: number;

  constructor(scratchFolder: string) {
    this.#file = openSync(join(scratchFolder, FILE_NAME), "w");
  }

  enter(call: TracedCall): void {
    writeSync(this.#file, `${JSON.stringify(call)}\n`, 0);
  }

  /** Otherwise a death between calls would be laid to the call before. */
  leave(): void {
    writeSync(this.#file, "\n", 0);
  }

  close(): void {
    closeSync(this.#file);
  }
}

/** The call that a dead process was in, if it was in one. */
export function readTracedCall(scratchFolder: string): Promise<TracedCall | undefined> {
  return readFile(join(scratchFolder, FILE_NAME), "utf8")
    .then((text) => JSON.parse(text.split("\n", 1)[0]!) as TracedCall)
    .catch(() => undefined);
}
