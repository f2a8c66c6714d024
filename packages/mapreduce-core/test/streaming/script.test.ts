import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sharedScratchFolder } from "../../../../test/scratch.js";
import { Memory } from "../../src/records/memory.js";
import { aggregateStage } from "../../src/streaming/aggregate.js";
import { javaDouble } from "../../src/streaming/aggregators.js";
import type { BytePairSink, Feed, Stage } from "../../src/streaming/pairs.js";
import { Script, type ScriptOptions } from "../../src/streaming/script.js";
import { ScriptLog } from "../../src/streaming/script-log.js";

type Pair = [key: string, value: string];

const scratchFolder = sharedScratchFolder();

function feedOf(pairs: Iterable<Pair>): Feed {
  return function* (sink) {
    for (const [key, value] of pairs) {
      const memory = Memory.of(Buffer.from(key + value, "latin1"));
      sink.writePair(memory, 0, key.length, memory, key.length, key.length + value.length);
      yield;
    }
  };
}

async function through(stage: Stage, input: Iterable<Pair> = []) {
  const pairs: Pair[] = [];
  const sink: BytePairSink = {
    writePair: (keys, keyStart, keyEnd, values, start, end) =>
      pairs.push([
        keys.bytes.toString("latin1", keyStart, keyEnd),
        values.bytes.toString("latin1", start, end),
      ]),
  };
  await stage(feedOf(input), sink);
  return pairs;
}

function shell(source: string, options: Partial<ScriptOptions> = {}): Stage {
  const script = new Script({
    role: "mapper",
    command: ["sh", "-c", source],
    environment: process.env,
    inputSeparator: "\t",
    outputSeparator: "\t",
    keyFields: 1,
    nonZeroExitFails: true,
    lineBytesMax: 1 << 20,
    scratchFolder,
    log: new ScriptLog("reporter:", { count() {}, status() {} }),
    reporter: { progressed() {} },
    ...options,
  });
  return (feed, sink) => script.run(feed, sink);
}

function* endless(): Iterable<Pair> {
  for (;;) yield ["key", "x".repeat(50_000)];
}

test("any line end ends a record, and a line without the separator is all key", async () => {
  expect(await through(shell(String.raw`printf 'a\tb\tc\r\nlone\r\r\tv\n\350'`))).toEqual([
    ["a", "b\tc"],
    ["lone", ""],
    ["", ""],
    ["", "v"],
    ["\xe8", ""],
  ]);
});

test("a key is the fields before the nth separator, which may be several bytes", async () => {
  const stage = shell("echo x::y:::z::w; echo x::y", { outputSeparator: "::", keyFields: 2 });
  expect(await through(stage)).toEqual([
    ["x::y", ":z::w"],
    ["x::y", ""],
  ]);
});

test("a script that writes more than a pipe holds before it reads does not deadlock", async () => {
  const input = Array.from({ length: 20 }, (): Pair => ["key", "x".repeat(50_000)]);
  const pairs = await through(shell("yes early | head -50000; cat"), input);
  expect(pairs.slice(50_000)).toEqual(input);
});

test("a script that stops reading stops the feed, and its exit code decides", async () => {
  expect(await through(shell("head -1"), endless())).toHaveLength(1);
  await expect(through(shell("head -1; exit 3"), endless())).rejects.toThrow("failed with code 3");
  expect(await through(shell("head -1; exit 3", { nonZeroExitFails: false }), endless())).toHaveLength(1);
});

test("a signal fails a script even where an exit code would not", async () => {
  await expect(through(shell("kill -9 $$", { nonZeroExitFails: false }))).rejects.toThrow("ended by SIGKILL");
});

test("a script can open its streams by name, even after its input has ended", async () => {
  const counted: unknown[] = [];
  const log = new ScriptLog("reporter:", { count: (...counter) => counted.push(counter), status() {} });
  const stage = shell("sleep 0.1; cat /dev/stdin >/dev/stdout; echo reporter:counter:g,n,2 >/dev/stderr", {
    log,
  });
  expect(await through(stage, [["a", "b"]])).toEqual([["a", "b"]]);
  expect(counted).toEqual([["g", "n", 2]]);
});

test("a line without an end is refused at the limit", async () => {
  await expect(through(shell("exec cat /dev/zero"))).rejects.toThrow(
    "wrote a line of more than 1048576 bytes",
  );
});

test("a program that cannot start is explained", async () => {
  const windowsScript = join(scratchFolder, "windows.sh");
  writeFileSync(windowsScript, "#!/bin/sh\r\ncat\r\n", { mode: 0o755 });
  await expect(through(shell("", { command: ["no-such-program"] }))).rejects.toThrow("Ship it with -files");
  await expect(through(shell("", { command: [windowsScript] }))).rejects.toThrow("LF, not CRLF");
});

test("only well-formed reporter lines are obeyed, and the others are kept for people", () => {
  const reports: unknown[] = [];
  const note = (...report: unknown[]) => reports.push(report);
  const log = new ScriptLog("reporter:", { count: note, status: note });
  const malformed = ["counter:g,n, 4", "counter:g,n,1.5", "counter:g,n,m,1", "other"];
  for (const line of ["counter: g, n,-3 ", "status: half way ", ...malformed]) log.take(`reporter:${line}`);
  expect(reports).toEqual([["g", " n", -3], ["half way"]]);
  expect(log.tail).toEqual(malformed.map((line) => `reporter:${line}`));
});

test.each([
  ["LongValueSum", ["9007199254740992", "1", "-5", "+5", "999999999999999"], "10007199254740992"],
  ["longvaluemax", ["9", "10", "-20"], "10"],
  ["LongValueMin", ["9", "10", "-20"], "-20"],
  ["DoubleValueSum", ["1", "2.5", "5e-1"], "4.0"],
  ["StringValueMax", ["b", "\xe8", "a"], "\xe8"],
  ["StringValueMin", ["b", "\xe8", "a"], "a"],
  ["UniqValueCount", ["\xe8", "\xe9", "\xe8"], "2"],
  ["ValueHistogram", ["a", "b\t4", "a", "c\t7", "d\t3"], `4\t2\t4\t7\t4.0\t${Math.sqrt(3.5)}`],
])("aggregate's %s gives one result, with or without its combiner", async (type, values, result) => {
  const pairs = values.map((value): Pair => [`${type}:an:id`, value]);
  const combined = [...(await through(aggregateStage(true), pairs.slice(0, -1))), pairs.at(-1)!];
  for (const input of [pairs, combined])
    expect(await through(aggregateStage(false), input)).toEqual([["an:id", result]]);
});

test.each([
  ["word", "1", "a key Type:id"],
  ["LongValueSum:a", "1.5", 'a whole number here, not "1.5"'],
  ["LongValueSum:a", "", "a whole number"],
  ["DoubleValueSum:a", "1,5", "a number"],
])("aggregate refuses the key %j with the value %j", async (key, value, message) => {
  await expect(through(aggregateStage(false), [[key, value]])).rejects.toThrow(message);
});

test("doubles are printed as Java prints them", () => {
  expect([0, -3, 0.001, 9999999.5, 1e7, -1.25e-4].map(javaDouble).join(" ")).toBe(
    "0.0 -3.0 0.001 9999999.5 1.0E7 -1.25E-4",
  );
});
