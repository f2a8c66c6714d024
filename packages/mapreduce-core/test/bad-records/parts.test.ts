import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { CallTrace, readTracedCall } from "../../src/bad-records/call-trace.js";
import { EmitStage } from "../../src/bad-records/emit-stage.js";
import { replayAdvice, shellWord } from "../../src/bad-records/replay-command.js";
import { UndoneCalls } from "../../src/bad-records/undone-calls.js";
import { counterLabel, FILE_SYSTEM_COUNTERS, TASK_COUNTERS } from "../../src/counters.js";
import { UserCounters } from "../../src/task/user-code/user-counters.js";

function staged(folder = scratchFolder()) {
  const stage = new EmitStage(join(folder, "staged"), new UndoneCalls());
  const written = [];
  const sinks = ["main", "other"].map((name) =>
    stage.inFrontOf({ write: (key, value) => written.push([name, key, value]) }),
  );
  return { stage, written, sinks, folder };
}

test("a stage passes on, in order and as they were, the pairs of calls that are committed", () => {
  const { stage, written, sinks } = staged();
  sinks[0].write("setup", 0);
  stage.open();
  sinks[0].write("dropped", 1);
  stage.discard();
  stage.open();
  const value = { n: 1n };
  sinks[1].write(["a", 1], value);
  value.n++;
  expect(() => sinks[0].write("refused", new Date())).toThrow("Date");
  sinks[0].write("b", undefined);
  stage.commit();
  expect(written).toEqual([
    ["main", "setup", 0],
    ["other", ["a", 1], { n: 1n }],
    ["main", "b", undefined],
  ]);
});

test("a call that emits more than a stage holds waits in a file, which is removed either way", () => {
  const { stage, written, sinks, folder } = staged();
  const large = "x".repeat(1 << 20);
  for (const end of ["discard", "commit"]) {
    stage.open();
    for (let i = 0; i < 11; i++) sinks[0].write(`${end} ${i}`, large);
    expect(readdirSync(folder)).toEqual(["staged"]);
    stage[end]();
    expect(readdirSync(folder)).toEqual([]);
  }
  expect(written.map(([, key, value]) => value === large && key)).toEqual(
    Array.from({ length: 11 }, (_, i) => `commit ${i}`),
  );
});

test("a stage that cannot write its file fails even if the job ignores that", () => {
  const { stage, sinks } = staged(join(scratchFolder(), "absent"));
  stage.open();
  expect(() => sinks[0].write("key", "x".repeat(5 << 20))).toThrow("ENOENT");
  expect(() => stage.commit()).toThrow("ENOENT");
});

test("rolling counters back restores their values, and removes new ones", () => {
  const counters = new UserCounters();
  counters.checkpoint();
  counters.add("g", "kept", 0.1);
  counters.checkpoint();
  for (const name of ["kept", "kept", "new"]) counters.add("g", name, 0.2);
  counters.rollBack();
  expect(counters.list()).toEqual([{ group: "g", name: "kept", value: 0.1 }]);
});

test.each([
  ["g", "n".repeat(129), 1, "up to 128 characters"],
  ["g", 7, 1, "unlike the number 7"],
  [TASK_COUNTERS, "n", 1, "Tusker's own"],
  ["g", "n", NaN, "finite number"],
])("a wrong counter is refused: %#", (group, name, by, message) => {
  expect(() => new UserCounters().add(group, name, by)).toThrow(message);
});

test("built-in counters have readable names, and a job's own keep theirs", () => {
  const counters = [
    [TASK_COUNTERS, "MAP_INPUT_RECORDS"],
    [FILE_SYSTEM_COUNTERS, "HDFS_BYTES_READ"],
    ["g", "A_B"],
  ];
  expect(counters.map(([group, name]) => counterLabel({ group, name }))).toEqual([
    "Map input records",
    "HDFS bytes read",
    "A_B",
  ]);
});

test("a trace names the call that has been entered and not left", async () => {
  const folder = scratchFolder();
  const trace = new CallTrace(folder);
  const call = { ordinal: 1, culprit: "short", details: "two\nlines" };
  trace.enter({ ordinal: 0, culprit: "far longer than the next", details: "" });
  trace.leave();
  expect(await readTracedCall(folder)).toBeUndefined();
  trace.enter(call);
  expect(await readTracedCall(folder)).toEqual(call);
  trace.close();
});

test("any text is one word to a shell, and shows no control character", () => {
  const unit = fc.constantFrom(..."a'\"\\$`!*~#=;&|<>(){}[] \t\n\x1b\x85é😀-");
  const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 300 });
  const words = texts.map(shellWord).join(" ");
  expect(words).not.toMatch(/\p{Cc}/u);
  expect(
    execFileSync("bash", ["-c", `printf '%s\\0' ${words}`])
      .toString()
      .split("\0")
      .slice(0, -1),
  ).toEqual(texts);
});

test("no replay is offered for standard input", () => {
  expect(replayAdvice(["tusker"], { name: "stdin", start: 0, end: 1, size: 1 })(0)).toEqual([]);
});
