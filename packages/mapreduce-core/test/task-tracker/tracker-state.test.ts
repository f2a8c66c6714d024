import { expect, test } from "vitest";
import { TrackerState } from "../../src/task-tracker/tracker-state.js";

const launch = {
  number: 1,
  action: { $case: "launch", value: { attemptId: "a", job: { taskTimeoutMs: 1000 } } },
};
const success = {
  kind: "attemptEnded",
  attemptId: "a",
  outcome: { result: { counters: [], outputChecksum: 7 } },
};
const crash = {
  kind: "attemptEnded",
  attemptId: "a",
  outcome: { failure: { message: "SIGKILL", culprit: "" } },
};
const progress = (idle: boolean) => ({
  kind: "attemptProgressed",
  attemptId: "a",
  progress: { progress: 0.5, idle },
});

/** A tracker that runs attempt "a", with its latest heartbeat in `sent`. */
function busyTracker() {
  const state = new TrackerState({ node: "n" }, "session");
  const tracker = {
    sent: undefined,
    step(event) {
      const effects = state.step(event);
      tracker.sent = effects.findLast(({ kind }) => kind === "sendHeartbeat")?.request ?? tracker.sent;
      return effects.map(({ kind }) => kind);
    },
    ticks: (count: number) => Array.from({ length: count }, () => tracker.step({ kind: "tick" })).flat(),
    answer: (reply = {}, request = tracker.sent) =>
      tracker.step({
        kind: "heartbeatAnswered",
        request,
        reply: { epoch: 5, accepted: true, orders: [], ...reply },
      }),
  };
  tracker.step({ kind: "tick" });
  expect(tracker.answer({ orders: [launch] })).toEqual(["launch", "sendHeartbeat"]);
  return tracker;
}

test("a repeated order is carried out once", () => {
  const tracker = busyTracker();
  expect(tracker.answer({ orders: [launch] })).toEqual(["sendHeartbeat"]);
  expect(tracker.sent.ordersDone).toBe(1);
});

test("an ending is sent at once, and repeated until a heartbeat that carried it is accepted", () => {
  const tracker = busyTracker();
  const earlier = tracker.sent;
  expect(tracker.step(success)).toEqual(["sendHeartbeat"]);
  expect(tracker.answer({}, earlier)).toEqual([]);
  tracker.step({ kind: "heartbeatFailed", request: tracker.sent });
  expect(tracker.step({ kind: "tick" })).toEqual(["sendHeartbeat"]);
  tracker.answer({ accepted: false });
  expect(tracker.sent.attempts).toMatchObject([{ state: "succeeded", outputChecksum: 7 }]);
  tracker.answer();
  expect(tracker.sent.attempts).toEqual([]);
});

test("an attempt without progress is killed once, and fails with the timeout as its cause", () => {
  const tracker = busyTracker();
  tracker.ticks(4);
  tracker.step(progress(false));
  expect(tracker.ticks(5)).not.toContain("kill");
  expect(tracker.ticks(5)).toEqual(["kill"]);
  tracker.step(crash);
  expect(tracker.sent.attempts).toMatchObject([
    { state: "failed", failure: { message: expect.stringContaining("task.timeout") } },
  ]);
});

test("a reducer that waits for maps never times out", () => {
  const tracker = busyTracker();
  tracker.step(progress(true));
  expect(tracker.ticks(100)).not.toContain("kill");
});

test("an attempt that was ordered killed is killed, not failed", () => {
  const tracker = busyTracker();
  expect(tracker.answer({ orders: [{ number: 2, action: { $case: "killAttempt", value: "a" } }] })).toContain(
    "kill",
  );
  tracker.step(crash);
  expect(tracker.sent.attempts).toMatchObject([{ state: "killed", failure: undefined }]);
});

test("a JobTracker of an older epoch is not obeyed", () => {
  const tracker = busyTracker();
  expect(tracker.answer({ epoch: 4, reset: true })).toEqual([]);
  expect(tracker.answer({ epoch: 6, reset: true })).toEqual(["reset"]);
});

test("nor is it obeyed in the session after a reset", () => {
  const state = new TrackerState({ node: "n" }, "second session", 6);
  const [{ request }] = state.step({ kind: "tick" });
  const reply = { epoch: 5, accepted: true, orders: [launch] };
  expect(state.step({ kind: "heartbeatAnswered", request, reply })).toEqual([]);
});

test("a change of health is sent at once, and only a change", () => {
  const tracker = busyTracker();
  expect(tracker.step({ kind: "tick", unhealthy: "No room." })).toEqual(["sendHeartbeat"]);
  expect(tracker.sent.unhealthy).toBe("No room.");
  expect(tracker.step({ kind: "tick", unhealthy: "No room." })).toEqual([]);
  tracker.step({ kind: "tick", unhealthy: "" });
  expect(tracker.sent.unhealthy).toBe("");
});
