import { inspect } from "node:util";
import type { Records } from "../formats/record-reader.js";
import type { Key } from "../job/data.js";
import type { FilePiece, JobManifest } from "../manifest.js";
import { atKey, type Circumstances } from "../task/failure.js";
import { replayAdvice } from "./replay-command.js";

/** What a call of `map` or `reduce` is about. It is asked only when the call is traced or has failed. */
export interface Subject {
  circumstances(): Circumstances;
  /** What its line in `_rejected` says of it. */
  fields(): Readonly<Record<string, string | number>>;
}

/** Whichever record a cursor is on. */
export class RecordSubject implements Subject {
  readonly records: Records;
  readonly #piece: FilePiece;
  readonly #manifest: JobManifest;
  #replayAdvice: ((offset: number) => string[]) | undefined;

  constructor(records: Records, piece: FilePiece, manifest: JobManifest) {
    this.records = records;
    this.#piece = piece;
    this.#manifest = manifest;
  }

  circumstances(position = `${this.#piece.name}, byte ${this.records.offset()}`): Circumstances {
    this.#replayAdvice ??= replayAdvice(this.#manifest.replayCommand, this.#piece);
    return {
      where: `at ${position}:`,
      record: this.records.printable(),
      culprit: position,
      advice: [...optionAdvice(this.#manifest, "records"), ...this.#replayAdvice(this.records.offset())],
    };
  }

  fields(): { file: string; offset: number; record: string } {
    return { file: this.#piece.name, offset: this.records.offset(), record: this.records.printable() };
  }
}

export function groupSubject(key: Key, manifest: JobManifest): Subject {
  const whole = { breakLength: Infinity, depth: null, maxArrayLength: null, maxStringLength: null };
  return {
    circumstances: () => ({ ...atKey("reduce", key), advice: optionAdvice(manifest, "keys") }),
    fields: () => ({ key: typeof key === "string" ? key : inspect(key, whole) }),
  };
}

function optionAdvice({ settings }: JobManifest, things: string): string[] {
  return settings.maxBadRecords > 0
    ? []
    : [`To set such ${things} aside and go on, add --max-bad-records N.`];
}
