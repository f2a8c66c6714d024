import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text as gathered } from "node:stream/consumers";
import { promisify } from "node:util";
import { FileSystems } from "@tusker/filesystem";
import { beforeEach, expect, test } from "vitest";
import { PEER } from "../../../../test/optional.js";
import { scratchFolder } from "../../../../test/scratch.js";
import { CODECS } from "../../src/formats/codecs/codecs.js";
import { fileAsText, openMapFiles } from "../../src/formats/index.js";
import { sequenceFile, text } from "../../src/job/inputs.js";
import { mapFileOutput, sequenceFileOutput, textOutput, type WritableName } from "../../src/job/outputs.js";
import { numberedLines, readAll, written } from "./support.js";

/** Hadoop's zstd needs its native library. */
const WRITTEN = ["gzip", "deflate", "snappy", "lz4"] as const;
const READ = [...WRITTEN, "bzip2"] as const;
const TYPES = ["record", "block"] as const;

const OUR_MODES = [{}, ...WRITTEN.flatMap((codec) => TYPES.map((compression) => ({ codec, compression })))];
const ITS_MODES = [
  ["NONE", CODECS.deflate.hadoopClass],
  ...READ.flatMap((codec) => TYPES.map((type) => [type.toUpperCase(), CODECS[codec].hadoopClass])),
];
/** Enough for several blocks and sync marks. */
const LINES = numberedLines(80_000);
const PAIRS = Array.from(
  { length: 800 },
  (_, key) => [key, LINES.slice(100 * key, 100 * key + (key % 200)).join("é")] as const,
);

const run = async (command: string, ...args: string[]) => (await promisify(execFile)(command, args)).stdout;

async function hadoop(commands: string[][]) {
  const list = join(scratchFolder(), "commands");
  writeFileSync(list, commands.map((words) => words.join("\t")).join("\n"));
  await run(
    "java",
    "-cp",
    (await run(PEER, "classpath")).trim(),
    join(import.meta.dirname, "Exchange.java"),
    list,
  );
}

/** Pairs each of Hadoop's modes with one of ours, so that all of both are used. */
async function ourFiles(format: typeof mapFileOutput) {
  const files: string[] = [];
  for (const i of ITS_MODES.keys())
    files.push(
      await written(format({ key: "long", value: "text", ...OUR_MODES[i % OUR_MODES.length] }), PAIRS),
    );
  return files;
}

beforeEach(({ skip }) => {
  if (!existsSync(PEER)) skip("Hadoop is not here");
});

test("SequenceFiles go to Hadoop and come back, in every compression mode", async () => {
  const files = await ourFiles(sequenceFileOutput);
  await hadoop(files.map((file, i) => ["sequence", file, `${file}.back`, ...ITS_MODES[i]!]));
  for (const file of files)
    expect(await readAll(`${file}.back`, sequenceFile(), { splitBytes: 50_000 })).toEqual(PAIRS);
});

test("Hadoop looks keys up in our MapFiles, and we in its", async () => {
  const files = await ourFiles(mapFileOutput);
  const wanted = PAIRS.filter(([key]) => (PAIRS.length - 1 - key) % 37 === 0).reverse();
  await hadoop(
    files.flatMap((data, i) => [
      ["lookUp", dirname(data), `${dirname(data)}.found`],
      ["map", data, `${dirname(data)}.back`, ...ITS_MODES[i]!],
    ]),
  );
  for (const folder of files.map(dirname)) {
    expect(readFileSync(`${folder}.found`, "utf8")).toBe(wanted.map(([, value]) => `${value}\n`).join(""));
    const table = await openMapFiles<number>(`${folder}.back`);
    for (const [key, value] of wanted.filter((_, i) => i % 9 === 0)) expect(await table.get(key)).toBe(value);
    expect(await table.get(PAIRS.length)).toBeUndefined();
  }
});

test("compressed text goes to Hadoop and comes back, also when it is empty", async () => {
  const cases = [];
  for (const lines of [numberedLines(60_000), []]) {
    for (const [i, codec] of READ.entries()) {
      const ours = await written(
        textOutput({ codec: WRITTEN[i % WRITTEN.length] }),
        lines.map((line) => [line]),
      );
      cases.push({ lines, ours, back: `${ours}${CODECS[codec].extensions[0]}`, codec });
    }
  }
  await hadoop(cases.map(({ ours, back, codec }) => ["stream", ours, back, CODECS[codec].hadoopClass]));
  for (const { back, lines } of cases) expect(await readAll(back, text())).toEqual(lines);
});

test("every Writable reads and prints as in Hadoop", async () => {
  const samples: Record<Exclude<WritableName, "any">, unknown[]> = {
    text: ["", "日本語", "x".repeat(300)],
    bytes: [Buffer.of(), Buffer.of(0, 0xff)],
    boolean: [true, false],
    byte: [-128, 127],
    short: [-32768, 1],
    int: [-(2 ** 31), 2 ** 31 - 1],
    long: [-(2n ** 63n), 2n ** 63n - 1n, 5],
    vint: [-113, -112, 127, 128, 2 ** 31 - 1],
    vlong: [-(2n ** 63n), 2n ** 63n - 1n, -257],
    float: [Math.fround(0.1), -0, 3],
    double: [1e7, 1e-4, 0.001, -1.5, Infinity],
    null: [null],
  };
  const files: string[] = [];
  let printed = "";
  for (const [value, values] of Object.entries(samples)) {
    const pairs = [...values.entries()];
    const file = await written(sequenceFileOutput({ key: "int", value: value as WritableName }), pairs);
    expect(await readAll(file, sequenceFile())).toEqual(pairs);
    printed += await gathered(fileAsText(new FileSystems().locate(file).fs, file));
    files.push(file);
  }
  expect(printed).toBe(await run(PEER, "fs", "-text", ...files));
});
