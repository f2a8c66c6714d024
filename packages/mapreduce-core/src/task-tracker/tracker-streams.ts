import { LocalFileSystem } from "@tusker/filesystem";
import type { ByteStreams, Chunks, StreamHandler } from "@tusker/rpc";
import { TrackerRequest } from "../generated/task_tracker.js";
import { findPartition } from "../runs/run-file.js";
import type { JobStore } from "./job-store.js";
import type { TaskLogs } from "./task-logs.js";

/** Serves map output to reducers on other nodes, and task logs to clients. */
export function trackerStreams(store: JobStore, logs: TaskLogs): StreamHandler {
  const disk = new LocalFileSystem();
  return async function* (request) {
    const { attemptId, what } = TrackerRequest.decode(request);
    if (what?.$case === "partition") {
      const { path, start, bytes } = findPartition(store.mapOutputPath(attemptId), what.value);
      if (bytes > 0) yield* disk.read(path, { start, end: start + bytes });
    } else {
      yield* logs.read(attemptId);
    }
  };
}

/** What an attempt wrote to stdout and stderr, from the tracker at `endpoint`. */
export function readTaskLog(streams: ByteStreams, endpoint: string, attemptId: string): Chunks {
  return streams.exchange(
    endpoint,
    TrackerRequest.encode({ attemptId, what: { $case: "log", value: true } }).finish(),
  );
}
