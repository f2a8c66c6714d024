import { open } from "node:fs/promises";
import { type ByteStreams, type Chunks, type StreamHandler, takeSpareChunk } from "@tusker/rpc";
import { TrackerRequest } from "../generated/task_tracker.js";
import { damaged } from "../runs/frames.js";
import type { FileRun } from "../runs/run.js";
import { findPartition } from "../runs/run-file.js";
import type { JobStore } from "./job-store.js";
import type { TaskLogs } from "./task-logs.js";

/** Serves map output to reducers on other nodes, and task logs to clients. */
export function trackerStreams(store: JobStore, logs: TaskLogs): StreamHandler {
  return async function* (request) {
    const { attemptId, what } = TrackerRequest.decode(request);
    if (what?.$case === "partition")
      yield* readRun(findPartition(store.mapOutputPath(attemptId), what.value));
    else yield* logs.read(attemptId);
  };
}

async function* readRun({ path, start, bytes }: FileRun): Chunks {
  const file = await open(path);
  try {
    for (let sent = 0; sent < bytes; ) {
      const chunk = takeSpareChunk();
      const { bytesRead } = await file.read(chunk, 0, Math.min(chunk.length, bytes - sent), start + sent);
      if (bytesRead === 0) throw damaged({ name: path });
      sent += bytesRead;
      yield chunk.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

/** What an attempt wrote to stdout and stderr, from the tracker at `endpoint`. */
export function readTaskLog(streams: ByteStreams, endpoint: string, attemptId: string): Chunks {
  return streams.exchange(
    endpoint,
    TrackerRequest.encode({ attemptId, what: { $case: "log", value: true } }).finish(),
  );
}
