import { expect, test } from "vitest";
import { TASK_COUNTERS } from "../../src/counters.js";
import type { HotKey } from "../../src/generated/job.js";
import { skewingKeys } from "../../src/hot-keys.js";
import { HotKeyList } from "../../src/job-tracker/state/hot-key-list.js";
import type { Task } from "../../src/job-tracker/state/task.js";

function hotKey(fields: Partial<HotKey>): HotKey {
  return {
    key: "'k'",
    reducer: 0,
    values: 1,
    bytes: 1,
    millis: 1,
    reducerValues: 1,
    reducerBytes: 1,
    ...fields,
  };
}

// Each job has 100 values of 100 bytes in all, and takes 100 ms.
test.each<[string, number, Partial<HotKey>, boolean]>([
  ["half of the values, on one of two reducers", 2, { values: 50, reducerValues: 75 }, true],
  ["one of two equal keys, each with a reducer", 2, { values: 50, reducerValues: 50 }, false],
  ["a twentieth of the values, on one of a hundred reducers", 100, { values: 5, reducerValues: 6 }, true],
  ["a small part of an overloaded reducer", 2, { values: 10, reducerValues: 90 }, false],
  ["few values with most of the bytes", 2, { bytes: 90, reducerBytes: 95 }, true],
  ["most of the only reducer's values", 1, { values: 60, reducerValues: 100 }, true],
  ["one of three equal keys on the only reducer", 1, { values: 34, reducerValues: 100 }, false],
  ["little data and most of the time", 2, { millis: 60 }, true],
])("whether skew cost time: %s", (_, reducers, fields, isNamed) => {
  const named = skewingKeys({
    hotKeys: [hotKey(fields)],
    counters: ["REDUCE_INPUT_RECORDS", "REDUCE_INPUT_VALUE_BYTES"].map((name) => ({
      group: TASK_COUNTERS,
      name,
      value: 100,
    })),
    reduces: { total: reducers } as never,
    submittedMs: 0,
    finishedMs: 100,
  });
  expect(named.length > 0).toBe(isNamed);
});

test("a job keeps its five hottest keys, and counts a reducer that ran twice once", () => {
  const list = new HotKeyList();
  for (const index of [0, 1, 2, 3, 4, 5, 6, 6])
    list.enter({ kind: "reduce", index } as Task, [hotKey({ reducer: index, values: 1e6 + index })]);
  list.enter({ kind: "map", index: 6 } as Task, []);
  expect(list.list().map(({ reducer }) => reducer)).toEqual([6, 5, 4, 3, 2]);
});
