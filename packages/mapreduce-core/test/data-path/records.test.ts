import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ByteWriter } from "../../src/records/byte-writer.js";
import { partitionOf, readKey, writeKey } from "../../src/records/keys.js";
import { copyBytes, Memory } from "../../src/records/memory.js";
import { readValue, valueEnd, writeValue } from "../../src/records/values.js";
import { anyKey, anyValue, compareKeys } from "./model.js";

const runs = { seed: 1, numRuns: 3000 };

function encoded(key: unknown): ByteWriter {
  const out = new ByteWriter(4);
  writeKey(out, key);
  return out;
}

function roundTrip(key: unknown) {
  const { memory, length } = encoded(key);
  return readKey(memory, 0, length);
}

describe("keys", () => {
  test("byte order is key order", () => {
    fc.assert(
      fc.property(anyKey, anyKey, (a, b) => {
        expect(Buffer.compare(encoded(a).written(), encoded(b).written())).toBe(Math.sign(compareKeys(a, b)));
      }),
      runs,
    );
  });

  test("come back equal", () => {
    fc.assert(
      fc.property(anyKey, (key) => {
        expect(compareKeys(roundTrip(key), key)).toBe(0);
      }),
      runs,
    );
  });

  test("an integer comes back as a number only if that shows its digits", () => {
    expect([1n, -0, 2n ** 53n, 2n ** 53n + 1n, 2n ** 60n, 1e300].map(roundTrip)).toEqual([
      1,
      0,
      2 ** 53,
      2n ** 53n + 1n,
      2n ** 60n,
      1e300,
    ]);
  });

  test.each([
    [Number.NaN, "cannot be NaN"],
    [undefined, "cannot be undefined"],
    [new Date(0), "of type Date"],
    [["a", {}], "of type Object"],
    ["\ud83d", "broken surrogate"],
    [10n ** 400n, "within ±10^308"],
  ])("%s is refused", (key, message) => {
    expect(() => encoded(key)).toThrow(message);
  });

  test("strings go to the partition that Hadoop's hash gives", () => {
    const partition = (key: string) => partitionOf(encoded(key).memory, 0, encoded(key).length, 10);
    expect(["", "a", "hello", "é", "日本語", "😀"].map(partition)).toEqual([1, 8, 3, 1, 5, 6]);
  });

  test.each([2, 8, 31])("small integers spread evenly over %i partitions", (partitions) => {
    const counts = new Array(partitions).fill(0);
    for (let key = 0; key < 200 * partitions; key++)
      counts[partitionOf(encoded(key).memory, 0, 10, partitions)]++;
    expect(Math.max(...counts)).toBeLessThan(260);
  });
});

describe("values", () => {
  test("come back as they were, and can be stepped over", () => {
    fc.assert(
      fc.property(anyValue, (value) => {
        const out = new ByteWriter(4);
        writeValue(out, value);
        expect(readValue(out.memory, 0)).toStrictEqual(value);
        expect(valueEnd(out.memory, 0)).toBe(out.length);
      }),
      runs,
    );
  });

  const cycle: unknown[] = [];
  cycle.push(cycle);
  test.each([
    [new Map(), "of type Map"],
    [{ when: new Date(0) }, "of type Date"],
    [() => 1, "of type function"],
    [Promise.resolve(), "of type Promise"],
    [cycle, "contains itself"],
  ])("%s is refused", (value, message) => {
    expect(() => writeValue(new ByteWriter(), value)).toThrow(message);
  });
});

test("a copy keeps every bit, those of NaNs too", () => {
  const bytes = fc.array(fc.constantFrom(0xff, 0x7f, 0xf0, 0xf4, 0, 1), { maxLength: 600, size: "max" });
  fc.assert(
    fc.property(bytes, (content) => {
      const target = Memory.allocate(content.length + 2);
      copyBytes(Memory.of(Uint8Array.from(content)), 0, content.length, target, 1);
      expect([...target.bytes.subarray(0, content.length + 2)]).toEqual([0, ...content, 0]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
