/** The types of Hadoop's `aggregate` reducer. Text is Latin-1 here, which keeps any bytes and their order. */
import { excerpt, JobError } from "../errors.js";
import type { Memory } from "../records/memory.js";

export interface Aggregator {
  add(values: Memory, start: number, end: number): void;
  /** Values that stand for all that were added. */
  partial(): Iterable<string>;
  result(): string;
}

/** Any two such numbers have an exact sum. */
const EXACT_DIGITS = 15;
const EXACT_SUM_MAX = 2 ** 52;
const DOUBLE = /^[-+]?(NaN|Infinity|(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?)$/;

function textOf({ bytes }: Memory, start: number, end: number): string {
  return bytes.toString("latin1", start, end);
}

function refuse(text: string, expected: string): never {
  throw new JobError(
    `aggregate takes ${expected} here, not "${excerpt(text)}". Correct what the mapper prints.`,
  );
}

function parseLong(text: string): bigint {
  return /^[-+]?\d{1,100}$/.test(text) ? BigInt(text) : refuse(text, "a whole number");
}

function parseDouble(text: string): number {
  return DOUBLE.test(text.trim()) ? Number(text) : refuse(text, "a number");
}

/** As Java prints it: `3.0`, `1.0E7`, `1.0E-4`. */
export function javaDouble(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  const magnitude = Math.abs(value);
  const isPlain = magnitude === 0 || (magnitude >= 1e-3 && magnitude < 1e7);
  const [digits, exponent] = (isPlain ? String(value) : value.toExponential()).split("e");
  return `${digits}${digits!.includes(".") ? "" : ".0"}${isPlain ? "" : `E${Number(exponent)}`}`;
}

/** The commonest type, so it reads plain digits where they lie. */
class LongSum implements Aggregator {
  private small = 0;
  private large = 0n;

  add(values: Memory, start: number, end: number): void {
    let value = end > start && end - start <= EXACT_DIGITS && this.small < EXACT_SUM_MAX ? 0 : Number.NaN;
    for (let at = start; at < end; at++) {
      const digit = values.view.getUint8(at) - 0x30;
      value = digit >= 0 && digit <= 9 ? 10 * value + digit : Number.NaN;
    }
    if (Number.isNaN(value)) this.large += parseLong(textOf(values, start, end));
    else this.small += value;
  }

  partial(): string[] {
    return [this.result()];
  }

  result(): string {
    return String(this.large + BigInt(this.small));
  }
}

function folding<Value>(
  parse: (text: string) => Value,
  fold: (a: Value, b: Value) => Value,
  print: (value: Value) => string = String,
): () => Aggregator {
  return () => {
    let held: Value | undefined;
    return {
      add(values, start, end) {
        const value = parse(textOf(values, start, end));
        held = held === undefined ? value : fold(held, value);
      },
      partial: () => [print(held!)],
      result: () => print(held!),
    };
  };
}

function uniqueCount(): Aggregator {
  const seen = new Set<string>();
  return {
    add: (values, start, end) => void seen.add(textOf(values, start, end)),
    partial: () => seen,
    result: () => String(seen.size),
  };
}

/** Takes `item` or `item TAB count`. */
function histogram(): Aggregator {
  const counts = new Map<string, number>();
  return {
    add(values, start, end) {
      const text = textOf(values, start, end);
      const tab = text.lastIndexOf("\t");
      const item = tab < 0 ? text : text.slice(0, tab);
      counts.set(item, (counts.get(item) ?? 0) + (tab < 0 ? 1 : Number(parseLong(text.slice(tab + 1)))));
    },
    partial: () => Array.from(counts, ([item, count]) => `${item}\t${count}`),
    result() {
      const sorted = Float64Array.from(counts.values()).sort();
      const { length } = sorted;
      const mean = sorted.reduce((sum, count) => sum + count) / length;
      const deviation = Math.sqrt(sorted.reduce((sum, count) => sum + (count - mean) ** 2, 0) / length);
      const spread = [sorted[0], sorted[length >> 1], sorted[length - 1]];
      return [length, ...spread, javaDouble(mean), javaDouble(deviation)].join("\t");
    },
  };
}

const greater = <Value>(a: Value, b: Value): Value => (b > a ? b : a);
const lesser = <Value>(a: Value, b: Value): Value => (b < a ? b : a);

const MAKERS: Readonly<Record<string, () => Aggregator>> = {
  LongValueSum: () => new LongSum(),
  LongValueMax: folding(parseLong, greater),
  LongValueMin: folding(parseLong, lesser),
  DoubleValueSum: folding(parseDouble, (a, b) => a + b, javaDouble),
  StringValueMax: folding<string>(String, greater),
  StringValueMin: folding<string>(String, lesser),
  UniqValueCount: uniqueCount,
  ValueHistogram: histogram,
};
const BY_LOWER_CASE = new Map(Object.entries(MAKERS).map(([type, make]) => [type.toLowerCase(), make]));

/** `key` is `Type:id`. */
export function aggregatorFor(key: string): Aggregator {
  const make = BY_LOWER_CASE.get(key.slice(0, Math.max(0, key.indexOf(":"))).toLowerCase());
  return make?.() ?? refuse(key, `a key Type:id (${Object.keys(MAKERS).join(", ")})`);
}
