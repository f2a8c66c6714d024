import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, tusker } from "../harness/index.js";
import type { Bench, Feature } from "./feature.js";

const CODECS = ["gzip", "deflate", "snappy", "lz4", "zstd"];
const SMALL_FILE_BYTES = 5000;
const FIXED_BYTES = 80;
const SUM = "combine: (a, b) => a + b";
const SPLIT_LINE = 'const [id, city, , , cents] = line.split(",");';
const SUM_LINE = `${SPLIT_LINE} if (id !== "id") emit(city, Number(cents));`;
const SUM_LINES = `map(line, { emit }) { ${SUM_LINE} }, ${SUM}`;
const AS_PAIRS = `map(line, { emit }) { ${SPLIT_LINE} if (id !== "id") emit(city, [id, cents]); }, reducers: 0`;
const HEADER = ["id", "city", "item", "day", "cents"];

const job = (bench: Bench, fields: string): Promise<string> => bench.job(`t.defineJob({ ${fields} })`);

/** A header, and rows of five fields. */
function orders(bench: Bench, spell = (fields: string[]): string => fields.join(",")): Promise<string> {
  const { sample } = bench;
  const row = (id: number): string[] => [
    `${id}`,
    sample.word(2000),
    sample.word(20_000),
    `2026-01-${10 + (id % 20)}`,
    `${(id * 7919) % 100_000}`,
  ];
  return bench.lines("orders.csv", (id) => spell(id === 0 ? HEADER : row(id)));
}

/** Runs a job that prepares an input, and returns its output folder. */
async function convert(bench: Bench, input: string, name: string, fields: string): Promise<string> {
  const folder = join(bench.folder, name);
  await run(tusker("run", await job(bench, fields), input, "-o", folder));
  return folder;
}

/** Sums by city, with `fields` from what `inputFrom` makes of the orders, and plainly from the orders themselves. */
function reading(
  name: string,
  fields: string,
  inputFrom: (orders: string, bench: Bench) => string | Promise<string> = (path) => path,
): Feature {
  return {
    name,
    against: "text, split at commas",
    async prepare(bench) {
      const input = await orders(bench);
      return {
        feature: [await job(bench, fields), await inputFrom(input, bench)],
        plain: [await job(bench, SUM_LINES), input],
      };
    },
  };
}

function writing(name: string, fields: string, plainFields = AS_PAIRS): Feature {
  return {
    name,
    against: "text output",
    outputsDiffer: true,
    async prepare(bench) {
      const input = await orders(bench);
      return { feature: [await job(bench, fields), input], plain: [await job(bench, plainFields), input] };
    },
  };
}

function smallFiles(path: string, bench: Bench): string {
  const folder = join(bench.folder, "small");
  mkdirSync(folder);
  const bytes = readFileSync(path);
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf("\n", start + SMALL_FILE_BYTES) + 1 || bytes.length;
    writeFileSync(join(folder, String(start)), bytes.subarray(start, end));
    start = end;
  }
  return folder;
}

const SUM_ROWS = `input: t.csv(), map: ({ city, cents }, { emit }) => emit(city, Number(cents)), ${SUM}`;
const SUM_VALUES = `input: t.sequenceFile(), map([, line], { emit }) { ${SUM_LINE} }, ${SUM}`;
const LINES_AS_VALUES = "map: (line, { emit }) => emit(null, line), reducers: 0";
const SORTED_LINES = `map(line, { emit }) { ${SPLIT_LINE} emit(id, line); }`;
const SEQUENCE_MODES = {
  SequenceFile: "",
  "SequenceFile, Snappy blocks": 'codec: "snappy"',
  "SequenceFile, deflated records": 'codec: "deflate", compression: "record"',
};
const sequenceOutput = (mode: string): string =>
  `${LINES_AS_VALUES}, output: t.sequenceFileOutput({ key: "null", value: "text", ${mode} })`;
const compressed = (codec: string): string => `output: t.textOutput({ codec: "${codec}" })`;

export const formatFeatures: Feature[] = [
  { ...reading("read CSV", SUM_ROWS), ratioMax: 2 },
  {
    name: "read CSV, every field quoted",
    against: "text, split at quoted commas",
    ratioMax: 2,
    async prepare(bench) {
      const input = await orders(bench, (fields) => `"${fields.join('","')}"`);
      const byHand = SUM_LINES.replace('line.split(",")', `line.slice(1, -1).split('","')`);
      return { feature: [await job(bench, SUM_ROWS), input], plain: [await job(bench, byHand), input] };
    },
  },
  reading("read 5 KB files", SUM_LINES, smallFiles),
  reading(
    "read whole 5 KB files",
    `input: t.wholeFile(), map([, bytes], { emit }) { for (const line of bytes.toString().trimEnd().split("\\n")) { ${SUM_LINE} } }, ${SUM}`,
    smallFiles,
  ),
  reading("read N lines a map", `input: t.nLines(500000), ${SUM_LINES}`),
  reading(
    "read fixed-length records",
    `input: t.fixedLength(${FIXED_BYTES}), map(bytes, { emit }) { const line = bytes.toString(); ${SUM_LINE} }, ${SUM}`,
    (input, bench) =>
      convert(
        bench,
        input,
        "fixed",
        `map: (line, { emit }) => emit(line + " ".repeat(${FIXED_BYTES - 1} - Buffer.byteLength(line))), reducers: 0`,
      ),
  ),
  reading(
    "read a format of the job's own",
    `input: t.defineInput({ async *read(part) {
      let rest = "";
      for await (const chunk of part.bytes()) { const lines = (rest + chunk).split("\\n"); rest = lines.pop(); yield* lines; }
    } }), ${SUM_LINES}`,
  ),
  ...Object.entries(SEQUENCE_MODES).map(([name, mode]) =>
    reading(`read ${name}`, SUM_VALUES, (input, bench) =>
      convert(bench, input, "pairs", sequenceOutput(mode)),
    ),
  ),
  ...CODECS.map((codec) =>
    reading(`read ${codec}`, SUM_LINES, (input, bench) =>
      convert(bench, input, codec, `reducers: 0, ${compressed(codec)}`),
    ),
  ),
  reading("read bzip2", SUM_LINES, async (input) => {
    await run(["bzip2", "--keep", input]);
    return `${input}.bz2`;
  }),
  writing("write CSV", `${AS_PAIRS}, output: t.csvOutput()`),
  writing("write JSON Lines", `${AS_PAIRS}, output: t.jsonlOutput()`),
  writing("write binary", `${AS_PAIRS}, output: t.binaryOutput()`),
  writing(
    "write a format of the job's own",
    `${AS_PAIRS}, output: t.defineOutput({ open: (file) => ({ write: (key, value) => file.write(key + "," + value + "\\n") }) })`,
  ),
  writing(
    "write a named output",
    `${AS_PAIRS.replace("{ emit }", "{ emitTo }").replace("emit(", 'emitTo(t.namedOutput("a"), ')}, outputs: [t.namedOutput("a")]`,
  ),
  writing(
    "write a side file",
    'map: (line, { sideFile }) => sideFile("a").write(line + "\\n"), reducers: 0',
    LINES_AS_VALUES,
  ),
  ...Object.entries(SEQUENCE_MODES).map(([name, mode]) =>
    writing(`write ${name}`, sequenceOutput(mode), LINES_AS_VALUES),
  ),
  writing(
    "write MapFile",
    `${SORTED_LINES}, output: t.mapFileOutput({ key: "text", value: "text" })`,
    SORTED_LINES,
  ),
  ...CODECS.map((codec) => writing(`write ${codec}`, `${AS_PAIRS}, ${compressed(codec)}`)),
];
