/** The `-k2.1,3nr` options of Hadoop's KeyFieldBased partitioner and comparator. */
import { JobError } from "../errors.js";
import type { Memory } from "../records/memory.js";
import { Separator } from "./separator.js";

/** Counted from 1, and inclusive. */
export interface KeySpec {
  readonly firstField: number;
  readonly firstByte: number;
  /** 0: to the end of the key. */
  readonly lastField: number;
  /** 0: to the end of the field. */
  readonly lastByte: number;
  readonly numeric: boolean;
  readonly reversed: boolean;
}

const SPEC = /^-k([1-9]\d*)(?:\.([1-9]\d*))?[nr]*(?:,([1-9]\d*)(?:\.(\d+))?[nr]*)?$/;
const BARE_LETTERS = /^-[nr]+$/;

/** Bare `-n` and `-r` go to the specs that have no letters of their own, or else to the whole key. */
export function parseKeySpecs(options: string): KeySpec[] {
  const words = options.replace(/-k\s+/g, "-k").match(/\S+/g) ?? [];
  const bare = words.filter((word) => BARE_LETTERS.test(word)).join("");
  const specs = words.filter((word) => !BARE_LETTERS.test(word));
  return (specs.length === 0 && bare ? ["-k1"] : specs).map((spec) => {
    const [, firstField, firstByte = 1, lastField = 0, lastByte = 0] = SPEC.exec(spec) ?? [];
    if (firstField === undefined)
      throw new JobError(`${spec} is not a key option. Write -kF[.C][nr][,F[.C][nr]], as in -k2,2nr.`);
    const letters = /[nr]/.test(spec) ? spec : bare;
    return {
      firstField: Number(firstField),
      firstByte: Number(firstByte),
      lastField: Number(lastField),
      lastByte: Number(lastByte),
      numeric: letters.includes("n"),
      reversed: letters.includes("r"),
    };
  });
}

/** A cursor on the part of a key that a spec picks. */
export class KeyPart {
  start = 0;
  end = 0;
  private readonly separator: Separator;

  constructor(separator: string) {
    this.separator = new Separator(separator);
  }

  /** False if the key ends before that part starts. */
  find(spec: KeySpec, key: Memory, start: number, end: number): boolean {
    const { firstField, firstByte, lastField, lastByte } = spec;
    this.start = this.fieldStart(firstField, key, start, end) + firstByte - 1;
    if (lastField === 0) this.end = end;
    else if (lastByte === 0) this.end = this.separator.find(key, start, end, lastField);
    else this.end = Math.min(end, this.fieldStart(lastField, key, start, end) + lastByte);
    return this.start < end;
  }

  private fieldStart(field: number, key: Memory, start: number, end: number): number {
    return field === 1 ? start : this.separator.find(key, start, end, field - 1) + this.separator.length;
  }
}
