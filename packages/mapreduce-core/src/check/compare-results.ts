import { inspect } from "node:util";
import type { Pair } from "../job/data.js";

/** Sums in another order differ in their last digits; after a cancellation, those are all there is. */
const TOLERANCE = 1e-9;
const ROUNDED_DIGITS = 10;
/** Past this many unmatched records, the results differ whatever a closer look would find. */
const CLOSER_LOOK_MAX = 1000;
const NUMBER = /(-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)/;

/** The values that one key has in one result and not in the other. */
export interface Difference {
  readonly key: string;
  readonly expected: string[];
  readonly actual: string[];
}

interface Shown {
  readonly key: string;
  readonly value: string;
  /** Text and numbers in turn. Numbers count within strings too, where jobs often put them. */
  readonly tokens: readonly string[];
}

/** Compares two results as bags of records, since their order may follow the number of reducers. */
export function compareResults(expected: readonly Pair[], actual: readonly Pair[]): Difference[] {
  let [missing, extra] = unmatched(expected.map(show), actual.map(show), ({ tokens }) => tokens.join(""));
  [missing, extra] = unmatched(missing, extra, rounded);
  // Two close numbers may still round apart.
  if (missing.length + extra.length <= CLOSER_LOOK_MAX)
    [missing, extra] = unmatched(missing, extra, () => "");

  const differences = new Map<string, Difference>();
  for (const [side, records] of [
    ["expected", missing],
    ["actual", extra],
  ] as const) {
    for (const { key, value } of records) {
      if (!differences.has(key)) differences.set(key, { key, expected: [], actual: [] });
      differences.get(key)![side].push(value);
    }
  }
  return [...differences.values()];
}

function show(pair: Pair): Shown {
  const options = {
    depth: null,
    maxArrayLength: null,
    maxStringLength: null,
    breakLength: Infinity,
    compact: true,
    sorted: true,
  };
  const [key, value] = pair.map((side) => inspect(side, options)) as [string, string];
  return { key, value, tokens: `${key} ${value}`.split(NUMBER) };
}

/** Takes away the records that have a match on the other side, looking only within a bucket. */
function unmatched(
  left: readonly Shown[],
  right: readonly Shown[],
  bucketOf: (record: Shown) => string,
): [Shown[], Shown[]] {
  const buckets = new Map<string, Shown[]>();
  for (const record of right) {
    const name = bucketOf(record);
    if (!buckets.get(name)?.push(record)) buckets.set(name, [record]);
  }
  const leftOver = left.filter((record) => {
    const bucket = buckets.get(bucketOf(record)) ?? [];
    const match = bucket.findLastIndex((other) => isAlike(record, other));
    if (match >= 0) bucket.splice(match, 1);
    return match < 0;
  });
  return [leftOver, [...buckets.values()].flat()];
}

function rounded({ tokens }: Shown): string {
  const round = (number: number): number =>
    Math.abs(number) < TOLERANCE ? 0 : Number(number.toPrecision(ROUNDED_DIGITS));
  return tokens.map((token, i) => (i % 2 === 0 || isInteger(token) ? token : round(Number(token)))).join("");
}

function isAlike({ tokens }: Shown, { tokens: others }: Shown): boolean {
  return (
    tokens.length === others.length &&
    tokens.every((token, i) => token === others[i] || (i % 2 === 1 && isClose(token, others[i]!)))
  );
}

function isClose(a: string, b: string): boolean {
  // Ids and counts are exact.
  if (isInteger(a) && isInteger(b)) return false;
  const [x, y] = [Number(a), Number(b)];
  return Math.abs(x - y) <= TOLERANCE * Math.max(1, Math.abs(x), Math.abs(y));
}

function isInteger(token: string): boolean {
  return !/[.e]/.test(token);
}
