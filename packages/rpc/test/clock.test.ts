import { expect, onTestFinished, test, vi } from "vitest";
import { every, sleep, systemClock } from "../src/index.js";
import { ManualClock } from "./support.js";

test("every repeats until it is cancelled, even from its own callback", () => {
  const clock = new ManualClock();
  const times: number[] = [];
  const cancel = every(clock, 10, () => times.push(clock.now()) === 3 && cancel());
  clock.advance(100);
  expect(times).toEqual([10, 20, 30]);
});

test("a cancelled timer of the system clock does not fire", async () => {
  const fired: string[] = [];
  systemClock.after(1, () => fired.push("cancelled"))();
  systemClock.after(1, () => fired.push("kept"));
  await sleep(systemClock, 1);
  expect(fired).toEqual(["kept"]);
});

test("the system clock does not follow the wall clock backwards", () => {
  const before = systemClock.now();
  vi.useFakeTimers({ toFake: ["Date"], now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  expect(systemClock.now()).toBeGreaterThanOrEqual(before);
});
