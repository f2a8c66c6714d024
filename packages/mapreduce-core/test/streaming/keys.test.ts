import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteWriter } from "../../src/records/byte-writer.js";
import { Memory } from "../../src/records/memory.js";
import { parseKeySpecs } from "../../src/streaming/key-specs.js";
import { ShuffleKeys } from "../../src/streaming/shuffle-keys.js";

function shuffleKeys(sort: string, partition?: string, keyFieldSeparator = "\t") {
  const partitionBy = partition === undefined ? undefined : parseKeySpecs(partition);
  return new ShuffleKeys({ sortBy: parseKeySpecs(sort), partitionBy, keyFieldSeparator });
}

/** As the engine stores it, behind a tag. */
function encode(keys: ShuffleKeys, key: string) {
  const out = new ByteWriter();
  const bytes = Buffer.from(key);
  out.writeByte(5);
  keys.encode(out, Memory.of(bytes), 0, bytes.length);
  return out.written();
}

function sorted(options: string, given: string[], separator?: string) {
  const keys = shuffleKeys(options, undefined, separator);
  return given
    .map((key) => encode(keys, key))
    .sort(Buffer.compare)
    .map((key) => key.toString("utf8", keys.startIn(Memory.of(key), 0, key.length), keys.endIn(key.length)));
}

test.each([
  ["", ["-2", "1.5", "10", "9"]],
  ["-n", ["-10", "-2", "-1.5", "-1", "0", ".25", "0.5", "1e3", "1.5", "1.50", "007", "9", "10"]],
  ["-n", ["9007199254740992", "9007199254740993", `1${"0".repeat(400)}`]],
  ["-nr", ["10", "9", "1.5", "-2"]],
  ["-r", ["b", "ab", "a", ""]],
  ["-k2,2", ["missing", "z\ta", "y\ta\0", "x\tb"]],
  ["-k2,2r", ["x\tb", "y\ta\0", "z\ta", "missing"]],
  ["-r -k2,2", ["a\tb", "b\ta"]],
  ["-r -k2,2n", ["a\t9", "b\t10"]],
  ["-k 1,1 -k2,2nr", ["a\t10", "a\t9", "ab\t11"]],
  ["-k1.2,1.3", ["zaaz", "aaba"]],
  ["-k2,2n", ["a\t10", "b\t10"]],
])("the comparator's options %j give the order %j", (options, order) => {
  expect(sorted(options, order.toReversed())).toEqual(order);
});

test("keys sort as a plain comparison of their fields says", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "\0", "\x01", "é"), minLength: 1, maxLength: 3 });
  const row = fc.tuple(
    word,
    fc.integer({ min: -99_999, max: 99_999 }).map((thousandths) => thousandths / 1000),
  );
  const bytewise = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));
  fc.assert(
    fc.property(fc.array(row), (rows) => {
      const expected = rows.toSorted((a, b) => bytewise(b[0], a[0]) || a[1] - b[1]);
      const lines = (some: typeof rows) => some.map((fields) => fields.join("::"));
      expect(sorted("-k1,1r -k2,2n", lines(rows), "::")).toEqual(lines(expected));
    }),
    { seed: 7 },
  );
});

const hashOf = (text: string, seed = 0) =>
  [...new Int8Array(new TextEncoder().encode(text).buffer)].reduce(
    (hash, byte) => (hash * 31 + byte) | 0,
    seed,
  ) & 0x7fffffff;

test.each([
  [undefined, "é", hashOf("é", 1)],
  ["", "é", "é".charCodeAt(0)],
  ["-k1,1", "é", hashOf("é")],
  ["-k1,2", "10.200.3", hashOf("10.200")],
  ["-k2", "10.200.3", hashOf("200.3")],
  ["-k1,1 -k3,3", "10.200.3", hashOf("103")],
  ["-k2.2,2.3", "10.234.3", hashOf("34")],
  ["-k5,5", "10.200.3", 0],
  ["-k1,1", "", 0],
])("the partitioner with %j hashes %j as Hadoop does, whatever the order", (options, key, hash) => {
  for (const sort of ["", "-nr"]) {
    const keys = shuffleKeys(sort, options, ".");
    const encoded = encode(keys, key);
    expect(keys.partition(Memory.of(encoded), 0, encoded.length, 2 ** 31)).toBe(hash);
  }
});

test.each(["-k0", "-k1,1g", "k1", "-t,"])("the key option %s is refused", (option) => {
  expect(() => parseKeySpecs(option)).toThrow(`${option} is not a key option`);
});
