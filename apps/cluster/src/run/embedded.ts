import { mkdirSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { connectJobTracker, forwardedLogs, startTaskTracker } from "@tusker/mapreduce-core";
import { startJobTracker } from "@tusker/mapreduce-core/job-tracker";
import { MemoryStreams, MemoryTransport } from "@tusker/rpc";
import type { Config } from "../config/config.js";
import { TASK_ENTRY } from "../entries.js";
import { reachableFileSystems } from "../file-systems.js";
import { createScheduling, printNotApplied } from "../schedulers/create.js";
import type { Backend } from "./backend.js";
import { guessMaps } from "./guess-maps.js";

/** Starts a JobTracker and a TaskTracker in this process, joined by memory instead of a network. */
export async function startEmbedded(
  config: Config,
  onTaskOutput: (bytes: Uint8Array) => void,
  inputs: readonly string[] = [],
): Promise<Backend> {
  const { scheduler, placement, notApplied } = await createScheduling(config.scheduler);
  printNotApplied(notApplied);
  const { scratchFolder = tmpdir(), ...slots } = config.tracker ?? {};
  mkdirSync(scratchFolder, { recursive: true });
  const folder = mkdtempSync(join(resolve(scratchFolder), "tusker-"));
  const transport = new MemoryTransport();
  const fileSystems = reachableFileSystems();
  const jobTracker = await startJobTracker({ transport, fileSystems, scheduler, settings: placement });
  const taskTracker = await startTaskTracker({
    transport,
    streams: new MemoryStreams(),
    fileSystems,
    folder,
    host: { entry: TASK_ENTRY },
    logs: forwardedLogs(onTaskOutput),
    // No next job will come.
    settings: { ...slots, spareProcesses: 0 },
  });
  taskTracker.expect(guessMaps(inputs));
  return {
    jobTracker: connectJobTracker(transport),
    fileSystems,
    stagingFolder: join(folder, "staging"),
    // On one node there is nothing to fetch early, and reducers that wait inherit the maps' warm processes.
    defaults: { reduceSlowStart: 1 },
    adopt(loaded) {
      taskTracker.adopt(loaded);
      return true;
    },
    async close() {
      await taskTracker.close();
      await jobTracker.close();
      await transport.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
