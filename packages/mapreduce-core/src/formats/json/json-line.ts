import { createRequire } from "node:module";
import type * as LosslessJson from "lossless-json";
import { JobError } from "../../errors.js";
import type { Memory } from "../../records/memory.js";
import { checkJsonNesting } from "./json-nesting.js";
import { JsonShape } from "./json-shape.js";

/** The fewest digits of an integer that a double may round. */
const UNSAFE_DIGITS = 16;
const INTEGER = /^-?\d+$/;

// Required on first use, since callers cannot await and most input never needs it.
let losslessJson: typeof LosslessJson | undefined;

/** For a bundle that must hold all its code. */
export function supplyLosslessJson(library: typeof LosslessJson): void {
  losslessJson = library;
}

/** A shape is learnt after this many lines without one, and twice as many each time it does not pay. */
const MISSES_BEFORE_LEARNING_MIN = 16;

/** Parses the lines of JSON Lines files, keeping large integers exact. */
export class JsonLineParser {
  private shape: JsonShape | undefined;
  /** Misses less hits, but never below 0. */
  private misses = 0;
  private missesBeforeLearning = MISSES_BEFORE_LEARNING_MIN;

  /** `text` is bytes `start` to `end` of `memory`. */
  parse(text: string, memory: Memory, start: number, end: number): unknown {
    const known = this.shape?.read(text);
    if (known !== undefined) {
      if (this.misses > 0) this.misses--;
      return known;
    }
    const record = parseAny(text, memory, start, end);
    if (++this.misses >= this.missesBeforeLearning) {
      // A shape that has just been missing is dropped first, so that irregular input pays for none.
      this.shape = this.shape ? undefined : JsonShape.of(record);
      this.misses = 0;
      if (!this.shape) this.missesBeforeLearning *= 2;
    }
    return record;
  }
}

function parseAny(text: string, memory: Memory, start: number, end: number): unknown {
  checkJsonNesting(text);
  try {
    if (!hasLongInteger(memory, start, end)) return JSON.parse(text);
    losslessJson ??= createRequire(import.meta.url)("lossless-json") as typeof LosslessJson;
    return losslessJson.parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue });
  } catch (error) {
    throw new JobError(
      `The line is not JSON (${(error as Error).message}). JSON Lines has one whole value on each line; ` +
        "`jq -c '.[]'` makes that from an array.",
    );
  }
}

function parseNumber(literal: string): number | bigint {
  const number = Number(literal);
  return Number.isSafeInteger(number) || !INTEGER.test(literal) ? number : BigInt(literal);
}

/** Any sixteen digits in a row include a byte that this looks at. */
function hasLongInteger({ view }: Memory, start: number, end: number): boolean {
  for (let at = start + UNSAFE_DIGITS - 1; at < end; at += UNSAFE_DIGITS) {
    if (!isDigit(view.getUint8(at))) continue;
    let first = at;
    let last = at;
    while (first > start && isDigit(view.getUint8(first - 1))) first--;
    while (last + 1 < end && isDigit(view.getUint8(last + 1))) last++;
    // Digits after a point are a fraction, and after a quote a string.
    const before = first > start ? view.getUint8(first - 1) : 0;
    if (last - first + 1 >= UNSAFE_DIGITS && before !== 0x2e && before !== 0x22) return true;
    at = last;
  }
  return false;
}

function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}
