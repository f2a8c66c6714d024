import { jobIdOfAttempt, readTaskLog } from "@tusker/mapreduce-core";
import { type Chunks, RpcError, UNAVAILABLE } from "@tusker/rpc";
import { z } from "zod";
import { size } from "../../config/values.js";
import { allAttempts, allTrackers } from "../../job/pages.js";
import { queryOf } from "../input.js";
import type { Masters } from "../masters.js";
import { get, type Route } from "../route.js";
import type { TaskLog } from "../types.js";

const QUERY = z.strictObject({ tail: size(1, 16 << 20).default(256 << 10) });

export function taskLogRoute({ jobTracker, trackerStreams }: Masters): Route {
  return get("/api/attempts/:attemptId/log", "view", async (call) => {
    const { tail } = queryOf(call, QUERY);
    const id = call.req.param("attemptId")!;
    const jobId = jobIdOfAttempt(id);
    const attempts = jobId ? await allAttempts(jobTracker, jobId) : [];
    const attempt = attempts.find(({ attemptId }) => attemptId === id);
    if (!attempt) throw new RpcError("NOT_FOUND", "There is no such attempt. A job's `attempts` lists them.");
    const tracker = (await allTrackers(jobTracker)).find(({ node }) => node === attempt.node);
    if (!tracker)
      throw new RpcError(UNAVAILABLE, `The log is on ${attempt.node}, whose TaskTracker is down.`);
    return endOf(readTaskLog(trackerStreams, tracker.endpoint, id), tail);
  });
}

async function endOf(log: Chunks, bytesMax: number): Promise<TaskLog> {
  const kept: Uint8Array[] = [];
  let [totalBytes, keptBytes] = [0, 0];
  for await (const chunk of log) {
    kept.push(chunk);
    totalBytes += chunk.length;
    keptBytes += chunk.length;
    while (keptBytes - kept[0]!.length >= bytesMax) keptBytes -= kept.shift()!.length;
  }
  const end = Buffer.concat(kept).subarray(-bytesMax);
  return { text: end.toString(), skippedBytes: totalBytes - end.length };
}
