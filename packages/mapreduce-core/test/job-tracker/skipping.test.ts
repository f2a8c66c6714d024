import { expect, test } from "vitest";
import { failuresThatCount, skippingFor } from "../../src/job-tracker/state/skipping.js";
import { crashFailure } from "../../src/task-tracker/crash.js";

const untraced = crashFailure({ cause: "SIGKILL" });
const at = (ordinal: number) =>
  crashFailure({ cause: "SIGKILL", call: { ordinal, culprit: `record ${ordinal}`, details: "" } });
const skipped = (failures, maxBadRecords) =>
  skippingFor(failures, { maxBadRecords })?.skips.map(({ ordinal }) => ordinal);

test("calls are traced after a crash, and not after an error", () => {
  expect(skipped([{ message: "thrown", culprit: "" }], 5)).toBeUndefined();
  expect(skipped([untraced], 0)).toEqual([]);
});

test("a record is skipped once two crashes have named it, and those failures are forgiven", () => {
  expect(skipped([untraced, at(7)], 5)).toEqual([]);
  expect(skipped([untraced, at(7), at(7), at(9), at(9)], 5)).toEqual([7, 9]);
  expect(failuresThatCount([untraced, at(7), at(7), at(9)], { maxBadRecords: 5 })).toEqual([at(9)]);
});

test("crashes that wander, as those of a leak do, skip nothing", () => {
  const failures = [untraced, at(7), at(8), at(6)];
  expect([skipped(failures, 5), failuresThatCount(failures, { maxBadRecords: 5 })]).toEqual([[], failures]);
});

test("no more is skipped than the job allows", () => {
  const failures = [at(7), at(7), at(9), at(9)];
  expect([skipped(failures, 0), skipped(failures, 1)]).toEqual([[], [7]]);
  expect(failuresThatCount(failures, { maxBadRecords: 1 })).toEqual([at(9), at(9)]);
});
