import { type Clock, MemoryTransport, RpcError, TIMEOUT, UNAVAILABLE } from "@tusker/rpc";
import { expect, test, vi } from "vitest";
import { connectJobTrackerPatiently } from "../../src/job-tracker-client.js";

/** A client of a JobTracker that is not there, on a clock whose timers are over at once. */
function setUp() {
  let nowMs = 0;
  const clock: Clock = {
    now: () => nowMs,
    after(delayMs, callback) {
      nowMs += delayMs;
      queueMicrotask(callback);
      return () => {};
    },
  };
  const transport = new MemoryTransport();
  const request = vi
    .spyOn(transport, "request")
    .mockRejectedValue(new RpcError(UNAVAILABLE, "Nobody is there."));
  const client = connectJobTrackerPatiently(transport, clock);
  return { request, kill: () => client.killJob({ jobId: "job_1_0001" }) };
}

test("a request that went unanswered is repeated until it is answered", async () => {
  const { request, kill } = setUp();
  request.mockRejectedValueOnce(new RpcError(TIMEOUT, "No reply.")).mockResolvedValueOnce(new Uint8Array());
  await expect(kill()).resolves.toEqual({});
});

test("a refusal is not repeated", async () => {
  const { request, kill } = setUp();
  request.mockRejectedValueOnce(new RpcError("UNKNOWN_JOB", "No such job."));
  await expect(kill()).rejects.toMatchObject({ code: "UNKNOWN_JOB" });
});

test("an outage that outlasts a fail-over is an error", async () => {
  await expect(setUp().kill()).rejects.toMatchObject({ code: UNAVAILABLE });
});
