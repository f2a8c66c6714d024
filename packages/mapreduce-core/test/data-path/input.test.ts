import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { FileSystems } from "@tusker/filesystem";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { planSplits } from "../../src/client/inputs/split-plan.js";
import { JsonLineParser } from "../../src/formats/json/json-line.js";
import { lineBlocks } from "../../src/formats/text/line-blocks.js";
import { text } from "../../src/job/inputs.js";
import { Memory } from "../../src/records/memory.js";
import { type InputOptions, MapInput } from "../../src/task/map/map-input.js";

async function readLines(
  path: string,
  content: string | Uint8Array,
  splitBytes: number,
  options: Partial<InputOptions> = {},
) {
  writeFileSync(path, content);
  const file = { location: path, name: path, size: Buffer.byteLength(content), blocks: [] };
  const input = new MapInput({
    fileSystems: new FileSystems(),
    recordBytesMax: 1 << 20,
    ...options,
  });
  const records: { text: string; offset: number }[] = [];
  for (const piece of planSplits([file], splitBytes).flatMap(({ pieces }) => pieces)) {
    for await (const lines of input.blocks(piece)) {
      while (lines.next()) records.push({ text: lines.read() as string, offset: input.offset() });
    }
  }
  return records;
}

const texts = (records: { text: string }[]) => records.map(({ text }) => text);

describe("lines", () => {
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
  test.each([
    ["CRLF", "ab\r\ncd\r\n\r\nef", ["ab", "cd", "", "ef"]],
    ["every line end", "a\rb\nc\r\nd\n\re", ["a", "b", "c", "d", "", "e"]],
    ["a byte order mark", "\ufeffé\n\ufeffb\n", ["é", "\ufeffb"]],
    ["a byte order mark alone", "\ufeff", []],
    ["UTF-16", utf16("aĊ\r\n😀\n"), ["aĊ", "😀"]],
    ["big-endian UTF-16", utf16("a\nb").swap16(), ["a", "b"]],
  ])("%s gives the same lines at every split size", async (_, content, expected) => {
    const path = join(scratchFolder(), "in");
    for (let size = 1; size <= 12; size++)
      expect(texts(await readLines(path, content, size))).toEqual(expected);
  });

  test("each line is read once, with its offset, across splits and blocks", async () => {
    const path = join(scratchFolder(), "in");
    const unit = fc.constantFrom("a", "é", "😀", "\n", "\r", "\r\n", "x".repeat(32_767), "y".repeat(65_535));
    await fc.assert(
      fc.asyncProperty(
        fc.string({ unit, maxLength: 14, size: "max" }),
        fc.integer({ min: 1, max: 9 }),
        async (content, splits) => {
          const expected = [...content.matchAll(/([^\r\n]*)(?:\r\n|\r|\n|$)/g)]
            .filter((match) => match[0] !== "")
            .map((match) => ({ text: match[1], offset: Buffer.byteLength(content.slice(0, match.index)) }));
          expect(await readLines(path, content, Math.ceil(Buffer.byteLength(content) / splits) || 1)).toEqual(
            expected,
          );
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });

  test("a block never ends between a CR and its LF", async () => {
    async function* bytewise() {
      for (const byte of Buffer.from("a\r\nb\rc\r")) yield Uint8Array.of(byte);
    }
    const blocks = [];
    for await (const { memory, length } of lineBlocks(
      { chunks: bytewise(), firstOffset: 0, startsMidLine: false, endOffset: Infinity },
      100,
    ))
      blocks.push(memory.bytes.toString("latin1", 0, length));
    expect(blocks).toEqual(["a\r\n", "b\r", "c\r"]);
  });

  test("a named encoding is decoded, and bytes that are not UTF-8 are refused without one", async () => {
    const path = join(scratchFolder(), "in");
    const content = Uint8Array.of(0x63, 0xe8, 0x0a, 0x80, 0x0a);
    expect(texts(await readLines(path, content, 2, { input: text({ encoding: "windows-1252" }) }))).toEqual([
      "cè",
      "€",
    ]);
    await expect(readLines(path, content, 2)).rejects.toThrow("encoding");
  });

  test("a line may reach the limit, and not pass it", async () => {
    const path = join(scratchFolder(), "in");
    const limit = { recordBytesMax: 4 };
    expect(texts(await readLines(path, "a\nabcd\r\nabcd\rabcd", 100, limit))).toEqual([
      "a",
      "abcd",
      "abcd",
      "abcd",
    ]);
    await expect(readLines(path, "a\nabcde\n", 100, limit)).rejects.toThrow("input.maxRecordSize");
  });

  test("joined gzip files are read whole, and one that is cut short fails", async () => {
    const path = join(scratchFolder(), "in.GZ");
    const joined = Buffer.concat([gzipSync("a\nb"), gzipSync("c\nd\n")]);
    expect(texts(await readLines(path, joined, 3))).toEqual(["a", "bc", "d"]);
    await expect(readLines(path, joined.subarray(0, -5), 3)).rejects.toThrow("cut short");
  });
});

describe("JSON lines", () => {
  const parse = (parser: JsonLineParser, line: string) =>
    parser.parse(line, Memory.of(Buffer.from(line)), 0, Buffer.byteLength(line));

  function trainedOn(line: string) {
    const parser = new JsonLineParser();
    for (let i = 0; i < 20; i++) parse(parser, line);
    return parser;
  }

  test("a learnt shape accepts, refuses and reads exactly what JSON.parse does", () => {
    const name = fc.constantFrom('"a"', '"b"', '"1"', '"a.b"', '"é"', '"__proto__"', '"\\u0061"', '"q\\""');
    const valid = fc.constantFrom(
      '"x"',
      '""',
      '"é,\\"y"',
      '"\\n"',
      "0",
      "-0",
      "-1.5e3",
      "1E+2",
      "true",
      "null",
      "[1]",
      '{"a":1}',
    );
    const literal = fc.oneof(valid, fc.constantFrom("01", "1.", "+1", '"\t"', "tru", "'x'", '"x"}', "1,"));
    const fields = fc.array(fc.tuple(name, valid, literal), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(fields, fc.constantFrom("", " ", "\u00a0"), (entries, space) => {
        const parser = trainedOn(`{${entries.map(([key, value]) => `${key}:${value}`)}}`);
        const line = `{${entries.map(([key, , value]) => `${space}${key}:${space}${value}`)}}`;
        let expected: unknown;
        try {
          expected = JSON.parse(line);
        } catch {
          expect(() => parse(parser, line)).toThrow("not JSON");
          return;
        }
        expect(Object.entries(parse(parser, line)!)).toStrictEqual(Object.entries(expected!));
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  test("large integers keep their digits wherever they stand in the line", () => {
    for (let padding = 0; padding < 40; padding++) {
      const pad = "x".repeat(padding);
      const line = `{"pad":"${pad}","id":-9007199254740993,"share":0.12345678901234567}`;
      const expected = { pad, id: -9007199254740993n, share: Number("0.12345678901234567") };
      expect(parse(trainedOn('{"pad":"","id":1,"share":1}'), line)).toEqual(expected);
    }
  });
});
