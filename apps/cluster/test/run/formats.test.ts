import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { optionalData } from "../../../../test/optional.js";
import { project } from "./project.js";

const FLIGHTS = optionalData("flights");

const job = (fields: string, preamble = "") =>
  `import * as t from "tusker";\n${preamble}\nexport default t.defineJob({ ${fields} });`;
const COUNT = "map(line, { emit }) { emit(line, 1); }, combine: (a, b) => a + b";

test("flights by state have their known totals", async ({ skip }) => {
  skip(!existsSync(FLIGHTS), "the flights data is not here");
  const { run } = project({
    "job.ts": job(`input: t.csv(),
      map: (row, { emit }) => (row.iata ? emit(row.iata, row.state) : emit(row.origin, Number(row.count))),
      reduce(_, [state, ...counts], { count }) { if (/^(CA|TX|FL)$/.test(state)) for (const n of counts) count("flights", state, n); }`),
  });
  const { stderr } = await run("job.ts", FLIGHTS, "--split-size", "100000");
  for (const total of ["CA: 824,597", "TX: 747,650", "FL: 466,998"]) expect(stderr).toContain(total);
});

test("printed, CSV has one header, and nothing is compressed or binary", async () => {
  const { run } = project({
    in: "b\na\nb\n",
    "csv.ts": job(`${COUNT}, output: t.csvOutput({ columns: ["word", "n"], codec: "gzip" })`),
    "binary.ts": job(`${COUNT}, output: t.binaryOutput()`),
  });
  expect((await run("csv.ts", "in", "--reducers", "2")).stdout).toBe("word,n\na,1\nb,2\n");
  expect((await run("binary.ts", "in", "--reducers", "1")).stdout).toBe("a\t1\nb\t2\n");
});

test("Hadoop's properties compress the output", async () => {
  const { run, cwd } = project({ in: "a\n", "job.ts": job(COUNT) });
  await run(
    "job.ts",
    "in",
    "-o",
    "out",
    "-Dmapred.output.compress=true",
    "-Dmapred.output.compression.codec=org.apache.hadoop.io.compress.GzipCodec",
  );
  expect(gunzipSync(readFileSync(join(cwd, "out/part-r-00000.gz"))).toString()).toBe("a\t1\n");
});

test("named outputs and side files are committed from maps and reducers, without what a bad record wrote", async () => {
  const { run, list, read } = project({
    in: "a\nbad\nb\n",
    "job.ts": job(
      `outputs: [seen, t.namedOutput("unused")],
      map(line, { emit, emitTo, sideFile }) {
        emitTo(seen, line, { length: line.length });
        sideFile("trail.txt").write(line);
        if (line === "bad") throw new Error("no");
        emit(line, 1);
      },
      reduce: (key, _, { emitTo }) => emitTo(seen, key)`,
      'const seen = t.namedOutput("seen", t.jsonlOutput());',
    ),
  });
  for (const more of [[], ["--overwrite"]])
    expect(await run("job.ts", "in", "-o", "out", "--max-bad-records", "1", ...more)).toMatchObject({
      code: 0,
    });
  expect(list("out")).toEqual([
    "_SUCCESS",
    "_rejected",
    "part-r-00000",
    "seen-m-00000.jsonl",
    "seen-r-00000.jsonl",
    "trail-m-00000.txt",
  ]);
  expect(read("out/seen-m-00000.jsonl")).toBe(
    '{"key":"a","value":{"length":1}}\n{"key":"b","value":{"length":1}}\n',
  );
  expect([read("out/seen-r-00000.jsonl"), read("out/trail-m-00000.txt")]).toEqual(['"a"\n"b"\n', "ab"]);
  expect((await run("job.ts", "in", "--max-bad-records", "1")).stderr).toContain(
    "3 files of named outputs or side files not kept",
  );
});

test("a job may bring its own formats", async () => {
  const { run, read } = project({
    in: "abcd",
    "job.ts": job(`reducers: 0,
      input: t.defineInput({ async *read(part) { for await (const chunk of part.bytes()) yield* chunk; } }),
      output: t.defineOutput({ extension: ".xml", open(file) {
        file.write("<all>");
        return { write: (key) => file.write(\`<n>\${key}</n>\`), end: () => file.write("</all>") };
      } })`),
  });
  await run("job.ts", "in", "-o", "out", "--split-size", "1");
  expect(read("out/part-m-00000.xml")).toBe("<all><n>97</n><n>98</n><n>99</n><n>100</n></all>");
});

test.each([
  { parts: "one part, whatever --reducers says", fields: "", printed: "<abc>" },
  {
    parts: "whole parts, if the job sets its reducers",
    fields: "reducers: 2, partition: (key) => Number(key === 'b'),",
    printed: "<ac><b>",
  },
])("a job's own output format is printed as $parts", async ({ fields, printed }) => {
  const { run } = project({
    in: "c\nb\na\n",
    "job.ts": job(`${fields} output: t.defineOutput({ open(file) {
      file.write("<");
      return { write: (key) => file.write(key), end: () => file.write(">") };
    } })`),
  });
  expect((await run("job.ts", "in", "--reducers", "3")).stdout).toBe(printed);
});

test("nLines makes a map for every N lines, and wholeFile a record of an empty file too", async () => {
  const { run } = project({
    "in/a": "1\n2\n3\n",
    "in/empty": "",
    "lines.ts": job("input: t.nLines(2), reducers: 0, map: (line, { emit, task }) => emit(task.index, line)"),
    "whole.ts": job(
      "input: t.wholeFile(), reducers: 0, map: ([, content], { emit }) => emit(content.length)",
    ),
  });
  expect((await run("lines.ts", "in")).stdout).toBe("0\t1\n0\t2\n1\t3\n");
  expect((await run("whole.ts", "in")).stdout).toBe("6\n0\n");
});

test.each([
  ['input: t.csv({ separator: ";" })', 'no option "separator"'],
  ['map(_, { sideFile }) { sideFile("../x"); }', 'cannot be called "../x"'],
  ['map(_, { sideFile }) { sideFile("part-list.txt"); }', 'cannot be called "part-list.txt"'],
  ['outputs: [t.namedOutput("part-two", t.textOutput())]', 'cannot be called "part-two"'],
  ["input: t.csv(), map() {}", "line 3 (byte 8)"],
])("{ %s } fails, and says why", async (fields, message) => {
  const { run } = project({ in: "a,b\n1,2\n3\n", "job.ts": job(fields) });
  expect(await run("job.ts", "in")).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});
