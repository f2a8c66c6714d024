import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { Compressor } from "snappy";
import { describe, expect, test } from "vitest";
import { text } from "../../src/job/inputs.js";
import { CODEC_NAMES, textOutput } from "../../src/job/outputs.js";
import { numberedLines, readAll, saved, written } from "./support.js";

const LINES = numberedLines(30_000);
const CONTENT = `${LINES.join("\n")}\n`;
const PAIRS = LINES.map((line) => [line] as const);

const textOf = async (path: string) => (await readAll(path, text())).map((line) => `${line}\n`).join("");

describe.each(CODEC_NAMES)("%s", (codec) => {
  test("what is written is read back, and so is nothing", async () => {
    expect(await textOf(await written(textOutput({ codec }), PAIRS))).toBe(CONTENT);
    expect(await textOf(await written(textOutput({ codec }), []))).toBe("");
  });

  test("a file that is cut short, or is not compressed, fails", async () => {
    const path = await written(textOutput({ codec }), PAIRS);
    for (const content of [readFileSync(path).subarray(0, -5), "plain text\n"])
      await expect(textOf(saved(content, basename(path)))).rejects.toThrow("cut short or damaged");
  });
});

test("deflate output is one zlib stream, and joined streams are refused instead of half read", async () => {
  expect(inflateSync(readFileSync(await written(textOutput({ codec: "deflate" }), PAIRS))).toString()).toBe(
    CONTENT,
  );
  const joined = Buffer.concat([deflateSync("a\n"), deflateSync("b\n")]);
  await expect(textOf(saved(joined, "in.deflate"))).rejects.toThrow("one by one");
});

test("Snappy's own framing is read", async () => {
  const frames = new Compressor();
  const framed = Buffer.concat([frames.update(CONTENT), await frames.finish()]);
  expect(await textOf(saved(framed, "in.sz"))).toBe(CONTENT);
  await expect(textOf(saved(framed.subarray(0, -5), "in.sz"))).rejects.toThrow("cut short or damaged");
});

test.for([
  ["zstd", ".zst", []],
  ["zstd", ".zst", ["-9", "--long=24"]],
  ["lz4", ".lz4", []],
  ["lz4", ".lz4", ["-BD", "-B4", "-BX"]],
  ["bzip2", ".bz2", ["-1"]],
] as const)(
  "%s's own %s files (%j) are read, also joined, and damage is noticed",
  async ([tool, extension, flags], { skip }) => {
    const { stdout: packed, error } = spawnSync(tool, ["-c", ...flags], { input: CONTENT });
    if (error) skip(`${tool} is not installed`);
    const name = `in${extension}`;
    expect(await textOf(saved(Buffer.concat([packed, packed]), name))).toBe(CONTENT + CONTENT);
    await expect(textOf(saved(packed.subarray(0, -5), name))).rejects.toThrow("cut short or damaged");
    packed[packed.length >> 1]! ^= 1;
    await expect(textOf(saved(packed, name))).rejects.toThrow("cut short or damaged");
  },
);
