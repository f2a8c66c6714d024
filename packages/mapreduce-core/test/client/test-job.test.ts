import { expect, test } from "vitest";
import { defineJob, defineJoin, jsonl, resultOf, source, table, text } from "../../src/job/index.js";
import { testJob } from "../../src/testing/test-job.js";

const wordCount = defineJob({
  map(line, { emit, count, params }) {
    count("Lines", "Read");
    for (const word of line.split(" ")) emit(word, Number(params.weight ?? 1));
  },
  combine: (a, b) => a + b,
});

test("a job gives its pairs and counters, with any number of maps and reducers", async () => {
  for (const shape of [{}, { maps: 5, reducers: 3 }]) {
    const { records, counters } = await testJob(wordCount, ["😀 ～ b", "b"], {
      ...shape,
      params: { weight: 2 },
    });
    expect(records).toEqual([
      ["b", 4],
      ["～", 2],
      ["😀", 2],
    ]);
    expect(counters.Lines).toEqual({ Read: 2 });
  }
});

test("keys are ordered and grouped, and values copied, as in a real run", async () => {
  const reused = { at: 0 };
  const job = defineJob({
    input: jsonl(),
    map: (key, { emit, offset }) => emit(key, Object.assign(reused, { at: offset })),
    groupBy: 1,
    order: ["asc", "desc"],
    reduce: ([first], values, { emit }) =>
      emit(
        first,
        [...values].map(({ at }) => at),
      ),
  });
  const { records } = await testJob(job, [
    [10, 1],
    [9n, 1],
    [9, 2],
    [9, 1],
  ]);
  expect(records).toEqual([
    [9, [2, 1, 3]],
    [10, [0]],
  ]);
});

test("the job's own compare orders the records of several reducers", async () => {
  const job = defineJob({ compare: (a, b) => a.length - b.length, partition: (key) => key.length % 2 });
  const { records } = await testJob(job, ["aaa", "bb", "c"], { reducers: 2 });
  expect(records.map(([key]) => key)).toEqual(["c", "bb", "aaa"]);
});

test("keys that compare equal are one key, with several reducers too", async () => {
  const job = defineJob({ ...wordCount, compare: (a, b) => a.length - b.length });
  expect((await testJob(job, ["a b c"], { reducers: 3 })).records).toEqual([["a", 3]]);
});

test("what a real run refuses is refused, and a job's own error is the cause", async () => {
  await expect(testJob(defineJob({ map: (_, { emit }) => emit("k", new Date()) }), ["x"])).rejects.toThrow(
    "Date",
  );
  await expect(testJob({ mapper() {} }, [])).rejects.toThrow('no field "mapper"');
  await expect(testJob(wordCount, "a b")).rejects.toThrow("array");
  const cause = new RangeError("No good");
  await expect(testJob(defineJob({ map: () => Promise.reject(cause) }), ["x"])).rejects.toMatchObject({
    cause,
  });
});

test("a chain runs in turn, and is refused if its jobs do not fit", async () => {
  const invert = defineJob({
    input: resultOf(wordCount),
    map: ([word, count], { emit }) => emit(count, word),
  });
  expect((await testJob([wordCount, invert], ["a b a"])).records).toEqual([
    [1, "b"],
    [2, "a"],
  ]);
  await expect(testJob([defineJob({}), invert], [])).rejects.toThrow(
    "Job 2 of the chain reads the result of job 1",
  );
  await expect(testJob([wordCount, defineJob({ input: text() })], [])).rejects.toThrow("resultOf");
  await expect(testJob([], [])).rejects.toThrow("defineJob");
});

test("a join takes an array for each input", async () => {
  const job = defineJoin({
    inputs: { left: source(jsonl()), right: source(jsonl()) },
    reduce: (key, { left, right }, { emit }) => emit(key, [...left, ...right]),
  });
  const { records } = await testJob(job, {
    right: [
      ["a", 2],
      ["b", 3],
    ],
    left: [["a", 1]],
  });
  expect(records).toEqual([["a", [1, 2]]]);
});

function lookUp(call: "get" | "all", rows: unknown[], key: unknown) {
  const users = table("data/users", { input: jsonl(), key: ({ id }) => id });
  const job = defineJob({
    tables: [users],
    input: jsonl(),
    map: (id, { emit }) => emit("", users[call](id)),
  });
  return testJob(job, [key], { tables: { users: rows } }).then(({ records }) => records[0]![1]);
}

test("a table's keys match as a shuffle's do", async () => {
  expect(await lookUp("get", [{ id: [1, "a"] }, { id: [1, "b"] }], [1n, "a"])).toEqual({ id: [1, "a"] });
  expect(
    await lookUp(
      "all",
      [
        { id: "a", n: 1 },
        { id: "a", n: 2 },
      ],
      "a",
    ),
  ).toMatchObject([{ n: 1 }, { n: 2 }]);
  expect(await lookUp("get", [{ id: "a" }], "constructor")).toBeUndefined();
});

test("a look-up that would quietly lose rows is an error", async () => {
  await expect(lookUp("get", [{ id: "a" }, { id: "a" }], "a")).rejects.toThrow("2 rows with the key 'a'");
  await expect(lookUp("all", [{ id: "7" }], 7)).rejects.toThrow("Convert one side");
  expect(() => table("users", { key: String }).get("a")).toThrow("List it in the job's tables");
});
