import { inspect } from "node:util";
import { ByteWriter } from "../records/byte-writer.js";
import { writeValue } from "../records/values.js";
import type { PairSink } from "../task/user-code/user-context.js";
import type { CallGuard } from "./call-guard.js";
import { RecordSubject, type Subject } from "./subjects.js";

/** Lets one record through to `map`, and shows what is emitted instead of keeping it. */
export class ReplayGuard implements CallGuard {
  calls = 0;
  readonly stage = {
    inFrontOf: (sink: PairSink): PairSink => ({ write: (key, value) => this.#show(sink, key, value) }),
  };
  readonly #offset: number;
  readonly #onEmit: (text: string) => void;

  constructor(offset: number, onEmit: (text: string) => void) {
    this.#offset = offset;
    this.#onEmit = onEmit;
  }

  call(subject: Subject, mapRecord: () => unknown): unknown {
    if (!(subject instanceof RecordSubject) || subject.records.offset() !== this.#offset) return undefined;
    this.calls++;
    // biome-ignore lint/suspicious/noDebugger: Set breakpoints in the job's files now, or step into the call below.
    debugger;
    return mapRecord();
  }

  close(): undefined {}

  /** Refuses what the task would, since that may be the failure which is being looked for. */
  #show(sink: PairSink, key: unknown, value: unknown): void {
    sink.checkKey?.(key);
    writeValue(new ByteWriter(), [key, value]);
    const shown = [key, value].map((part) => inspect(part, { breakLength: Infinity, depth: null }));
    this.#onEmit(`emit(${shown.join(", ")})`);
  }
}
