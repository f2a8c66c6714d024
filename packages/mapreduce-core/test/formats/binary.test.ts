import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text as gathered } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { FileSystems } from "@tusker/filesystem";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { shapeFiles } from "../../src/client/inputs/file-shapes.js";
import { planSplits } from "../../src/client/inputs/split-plan.js";
import { fileAsText, openMapFiles } from "../../src/formats/index.js";
import { shapeOf } from "../../src/formats/input-shape.js";
import { binary, fixedLength, nLines, sequenceFile, text, wholeFile } from "../../src/job/inputs.js";
import {
  binaryOutput,
  CODEC_NAMES,
  mapFileOutput,
  type SequenceFileOptions,
  sequenceFileOutput,
} from "../../src/job/outputs.js";
import { numberedLines, type Pair, readAll, saved, written } from "./support.js";

const tooLong = (offset: number) => ({ bad: expect.stringContaining("maxRecordSize"), offset });
const MODES: Pick<SequenceFileOptions, "codec" | "compression">[] = [
  {},
  ...CODEC_NAMES.flatMap((codec) => [{ codec }, { codec, compression: "record" as const }]),
];

describe("SequenceFiles", () => {
  test.each(MODES)("with %j, every pair is read once from any splits", async (mode) => {
    const pairs = numberedLines(300).map((line, i) => [i, line.repeat(300)] as const);
    const path = await written(sequenceFileOutput({ key: "int", value: "text", ...mode }), pairs);
    const splitBytes = Math.ceil(readFileSync(path).length / 7);
    expect(await readAll(path, sequenceFile(), { splitBytes })).toEqual(pairs);
  });

  test("a split may start anywhere, in the header too", async () => {
    const path = await written(binaryOutput({ codec: "deflate" }), [["a", 1]]);
    for (const splitBytes of [1, 2, 19, 21])
      expect(await readAll(path, binary(), { splitBytes })).toEqual([["a", 1]]);
  });

  test("binary output keeps every type", async () => {
    const pairs: Pair[] = [
      [[1, "a", null], { n: 2n ** 70n, list: [-0, true] }],
      [Buffer.of(1), undefined],
      ["1", 1],
    ];
    expect(await readAll(await written(binaryOutput(), pairs), binary())).toEqual(pairs);
  });

  test("a value that does not fit its class is refused", async () => {
    for (const value of [2 ** 31, 1.5, "1"])
      await expect(
        written(sequenceFileOutput({ key: "null", value: "int" }), [[null, value]]),
      ).rejects.toThrow("IntWritable");
  });

  test.each(MODES.slice(0, 3))("with %j, a pair past the limit is a bad record", async (mode) => {
    const path = await written(binaryOutput(mode), [
      ["a", 1],
      ["b", "x".repeat(500)],
      ["c", 3],
    ]);
    expect(await readAll(path, binary(), { recordBytesMax: 100 })).toEqual([
      ["a", 1],
      tooLong(expect.any(Number)),
      ["c", 3],
    ]);
  });

  test("a file that is cut short, or is something else, fails", async () => {
    const whole = readFileSync(await written(binaryOutput(), [["a", "bcdef"]]));
    await expect(readAll(saved(whole.subarray(0, -2)), binary())).rejects.toThrow("cut short");
    await expect(readAll(saved("a\tb\n"), binary())).rejects.toThrow("not a SequenceFile");
  });

  test("as text, they read as Java prints them", async () => {
    const path = await written(sequenceFileOutput({ key: "bytes", value: "double" }), [
      [Buffer.of(1, 0xab), 1],
      [Buffer.of(), 1e7],
    ]);
    expect(await gathered(fileAsText(new FileSystems().locate(path).fs, path))).toBe("01 ab\t1.0\n\t1.0E7\n");
  });
});

describe("MapFiles", () => {
  test.each(MODES.slice(0, 2))("with %j, every value of a key is found, in whichever part", async (mode) => {
    const folder = scratchFolder();
    const pairs = Array.from(
      { length: 1500 },
      (_, i) => [2 * Math.floor(i / 150), `${i}`.repeat(500)] as const,
    );
    for (const part of [0, 1]) {
      const output = mapFileOutput({ key: "long", value: "text", ...mode });
      await written(output, pairs.slice(part * 750, (part + 1) * 750), join(folder, `part-r-0000${part}`));
    }
    const table = await openMapFiles<number>(folder);
    for (let key = -1; key <= 20; key++) {
      const values = pairs.filter(([found]) => found === key).map(([, value]) => value);
      expect(await table.getAll(key)).toEqual(values);
      expect(await table.get(key)).toBe(values[0]);
    }
  });

  test("a named output is opened by its name, apart from the others in the folder", async () => {
    const folder = scratchFolder();
    for (const name of ["part", "late", "late-2"])
      await written(
        mapFileOutput({ key: "text", value: "text" }),
        [["k", name]],
        join(folder, `${name}-r-00000`),
      );
    expect(await (await openMapFiles(folder)).getAll("k")).toEqual(["part"]);
    expect(await (await openMapFiles(folder, undefined, "late")).getAll("k")).toEqual(["late"]);
  });

  test("keys out of order are refused", async () => {
    await expect(written(mapFileOutput({ key: "text", value: "null" }), [["b"], ["a"]])).rejects.toThrow(
      "ascending",
    );
  });

  test("as input, the index is left out", async () => {
    const data = await written(mapFileOutput({ key: "text", value: "null" }), [["a"]]);
    const files = [data, join(dirname(data), "index")].map((name) => ({
      name,
      location: name,
      size: 1,
      blocks: [],
    }));
    expect(await shapeFiles(new FileSystems(), files, shapeOf(sequenceFile()))).toEqual([files[0]]);
  });
});

test("a fixed-length record is its first byte's split's, and a short tail is a bad record", async () => {
  const expected = [
    Buffer.from("abc"),
    Buffer.from("def"),
    { bad: expect.stringContaining("2 bytes"), offset: 6 },
  ];
  for (const path of [saved("abcdefgh"), saved(gzipSync("abcdefgh"), "in.gz")]) {
    for (let splitBytes = 1; splitBytes <= 8; splitBytes++)
      expect(await readAll(path, fixedLength(3), { splitBytes })).toEqual(expected);
  }
});

test("a whole file is one record, unless it is past the limit", async () => {
  const path = saved(gzipSync("x".repeat(100)), "in.gz");
  expect(await readAll(path, wholeFile(), { splitBytes: 4 })).toEqual([[path, Buffer.alloc(100, "x")]]);
  expect(await readAll(path, wholeFile(), { recordBytesMax: 99 })).toEqual([tooLong(0)]);
});

test("reading goes on after a line past the limit, at every split size", async () => {
  const path = saved("a\r\n0123456789\r\nb\r0123456789");
  for (let splitBytes = 1; splitBytes <= 27; splitBytes++)
    expect(await readAll(path, text(), { splitBytes, recordBytesMax: 4 })).toEqual([
      "a",
      tooLong(3),
      "b",
      tooLong(17),
    ]);
});

test("nLines gives each map that many lines, whatever the split size", async () => {
  const path = saved("a\nb\r\nc\nd\ne");
  const file = { name: path, location: path, size: 10, blocks: [] };
  const shaped = await shapeFiles(new FileSystems(), [file], shapeOf(nLines(2)));
  expect(planSplits(shaped, 1000).map(({ pieces }) => pieces.map(({ start, end }) => [start, end]))).toEqual([
    [[0, 5]],
    [[5, 9]],
    [[9, 10]],
  ]);
});
