import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FileSystems } from "@tusker/filesystem";
import {
  connectJobTracker,
  type JobCluster,
  prepareJob,
  startTaskTracker,
  submitJob,
  type TaskTracker,
  waitForJob,
} from "@tusker/mapreduce-core";
import { startJobTracker } from "@tusker/mapreduce-core/job-tracker";
import { MemoryTransport } from "@tusker/rpc";
import { fifoScheduler } from "@tusker/scheduler-fifo";
import { withScratch } from "../harness/index.js";
import { openStreams, type Route } from "./carriers.js";

export interface Shape {
  readonly recordBytes: number;
  readonly compress: boolean;
  readonly copiers: number;
  readonly maps: number;
  readonly reducers: number;
}

export interface ShuffleRun {
  readonly wireBytes: number;
  /** The fraction of all map output that those were. */
  readonly fetchedShare: number;
  readonly fetchSeconds: number;
  /** The reducers' whole time: fetching, checking, decompressing and merging. */
  readonly reduceSeconds: number;
}

/**
 * Runs a real job on two nodes. One runs most of the maps; the other runs the rest, and then all the
 * reducers, one at a time. So one process fetches from one other, as in a bare copy.
 */
export function shuffleOnce(route: Route, shape: Shape, bytes: number): Promise<ShuffleRun> {
  return withScratch(async (scratch) => {
    const shared = { transport: new MemoryTransport(), fileSystems: new FileSystems() };
    const streams = await openStreams(route);
    const host = { entry: new URL("task-entry.js", import.meta.url), config: route };
    const startNode = (node: string, mapSlots: number, reduceSlots: number): Promise<TaskTracker> =>
      startTaskTracker({
        ...shared,
        streams,
        host,
        node,
        folder: join(scratch, node),
        settings: { mapSlots, reduceSlots },
      });
    const master = await startJobTracker({ ...shared, scheduler: fifoScheduler() });
    const nodes = [await startNode("mapper", 3, 0), await startNode("reducer", 1, 1)];
    try {
      return await runJob(
        { ...shared, jobTracker: connectJobTracker(shared.transport), stagingFolder: scratch },
        shape,
        bytes,
      );
    } finally {
      await Promise.all(nodes.map((node) => node.close()));
      await Promise.all([master.close(), streams.close()]);
    }
  });
}

async function runJob(cluster: JobCluster, shape: Shape, bytes: number): Promise<ShuffleRun> {
  const { recordBytes, maps, reducers } = shape;
  const input = join(cluster.stagingFolder, "input");
  await writeFile(input, "x\n".repeat(maps));
  const { jobId } = await submitJob(
    cluster,
    await prepareJob(fileURLToPath(new URL("job.js", import.meta.url))),
    {
      inputs: [input],
      params: {
        recordBytes: String(recordBytes),
        recordsPerMap: String(Math.round(bytes / maps / recordBytes)),
      },
      settings: {
        reducers,
        splitBytes: 2,
        reduceSlowStart: 1,
        compressMapOutput: shape.compress,
        shuffleCopiers: shape.copiers,
      },
    },
  );
  const { failure, counters } = await waitForJob(cluster.jobTracker, jobId);
  const counter = (name: string): number => counters.find((found) => found.name === name)!.value;
  if (failure) throw new Error(failure);
  if (counter("REDUCE_INPUT_RECORDS") !== counter("MAP_OUTPUT_RECORDS"))
    throw new Error("The shuffle lost records.");

  let reduceMs = 0;
  let after = "";
  do {
    const page = await cluster.jobTracker.listAttempts({ jobId, after });
    for (const { kind, startedMs, finishedMs } of page.attempts)
      if (kind === "reduce") reduceMs += finishedMs - startedMs;
    after = page.next;
  } while (after);
  return {
    wireBytes: counter("SHUFFLE_REMOTE_BYTES"),
    fetchedShare: counter("SHUFFLE_REMOTE_BYTES") / counter("REDUCE_SHUFFLE_BYTES"),
    fetchSeconds: counter("SHUFFLE_REMOTE_MILLIS") / 1000,
    reduceSeconds: reduceMs / 1000,
  };
}
