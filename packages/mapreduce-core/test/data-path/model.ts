// What the data path must do, written for clarity and not for speed.
import fc from "fast-check";
import type { Key } from "../../src/job/data.js";
import type { OrderFields } from "../../src/order/job-order.js";

function rankOf(key: Key): number {
  if (key === null) return 0;
  if (typeof key === "boolean") return 1;
  if (typeof key === "number" || typeof key === "bigint") return 2;
  if (typeof key === "string") return 3;
  return key instanceof Uint8Array ? 4 : 5;
}

export function compareKeys(a: Key, b: Key): number {
  if (rankOf(a) !== rankOf(b)) return rankOf(a) - rankOf(b);
  if (Array.isArray(a) && Array.isArray(b)) {
    const orders = a.slice(0, b.length).map((part, i) => compareKeys(part, b[i]));
    return orders.find((order) => order !== 0) ?? a.length - b.length;
  }
  if (typeof a === "string" || a instanceof Uint8Array)
    return Buffer.compare(Buffer.from(a), Buffer.from(b as string));
  return a! < b! ? -1 : a! > b! ? 1 : 0;
}

function comparatorOf({ order = [], compare }: OrderFields) {
  const directed = (a: Key, b: Key, part: number) =>
    order[part] === "desc" ? compareKeys(b, a) : compareKeys(a, b);
  const byParts = (a: Key, b: Key) => {
    if (!Array.isArray(a) || !Array.isArray(b)) return directed(a, b, 0);
    const orders = a.slice(0, b.length).map((part, i) => directed(part, b[i], i));
    return orders.find((order) => order !== 0) ?? a.length - b.length;
  };
  return compare ?? byParts;
}

/** Groups in order, each as its first key with its values in key order, and then in input order. */
export function groupPairs<V>(pairs: readonly (readonly [Key, V])[], fields: OrderFields = {}): [Key, V[]][] {
  const compare = comparatorOf(fields);
  const leading = (key: Key) => (Array.isArray(key) ? key.slice(0, fields.groupBy) : key);
  const sameGroup = (a: Key, b: Key) =>
    (fields.groupBy ? compareKeys(leading(a), leading(b)) : compare(a, b)) === 0;
  const groups: [Key, V[]][] = [];
  for (const [key, value] of pairs.toSorted(([a], [b]) => compare(a, b))) {
    const last = groups.at(-1);
    if (last && sameGroup(last[0], key)) last[1].push(value);
    else groups.push([key, [value]]);
  }
  return groups;
}

/** Few letters make ties and shared prefixes likely; the rest are where encodings go wrong. */
export const awkwardText = fc.string({
  unit: fc.constantFrom("a", "a", "b", "\0", "\x01", "\x02", "é", "～", "😀", "prefix-longer-than-seven"),
  maxLength: 8,
});

const nearDoubleLimit = fc.tuple(
  fc.constantFrom(2n ** 53n, -(2n ** 53n), 2n ** 63n, 10n ** 30n),
  fc.bigInt(-3000n, 3000n),
);

export const anyKey: fc.Arbitrary<Key> = fc.letrec<{ key: Key }>((tie) => ({
  key: fc.oneof(
    { maxDepth: 2 },
    awkwardText,
    fc.integer({ min: -3, max: 3 }),
    fc.double({ noNaN: true }),
    fc.bigInt(-3n, 3n),
    nearDoubleLimit.map(([base, offset]) => base + offset),
    fc.constantFrom(null, true, false),
    fc.uint8Array({ maxLength: 4, max: 2 }),
    fc.uint8Array({ maxLength: 40, min: 254 }),
    fc.array(tie("key"), { maxLength: 3 }),
  ),
})).key;

export const anyValue: fc.Arbitrary<unknown> = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.integer({ min: -2, max: 130 }),
    fc.integer(),
    fc.double(),
    fc.bigInt(),
    awkwardText,
    fc.string({ unit: "binary", minLength: 30, maxLength: 140 }),
    fc.constantFrom(null, undefined, true, false, -0),
    fc.uint8Array(),
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.oneof(awkwardText, fc.constant("__proto__")), tie("value"), {
      maxKeys: 3,
      noNullPrototype: true,
    }),
  ),
})).value;
