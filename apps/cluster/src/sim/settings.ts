import type { ClusterModel, WorkloadOptions } from "@tusker/simulator";
import type { Setting } from "../config/schema.js";
import { count, duration, flag, fraction, number, size } from "../config/values.js";

export interface SimSection extends ClusterModel, WorkloadOptions {
  readonly users: number;
}

/** Slots, block size and replication come from the real `tracker` and `hdfs` settings. */
export const SIM_SETTINGS: { readonly [K in keyof SimSection]?: Setting<SimSection[K]> } = {
  nodes: ["sim.nodes", count(1, 100_000), "The size of the simulated cluster."],
  racks: ["sim.racks", count(1, 100_000), "How many racks its nodes are in."],
  users: ["sim.users", count(1), "How many users a trace without owners is dealt to."],
  seed: ["sim.seed", count(0), "Decides where blocks lie and how long tasks take."],
  diskBytesPerS: ["sim.diskSpeed", size(1000), "What a task reads or writes per second on its own node."],
  rackBytesPerS: ["sim.rackSpeed", size(1000), "What it reads per second from another node of its rack."],
  offRackBytesPerS: ["sim.offRackSpeed", size(1000), "What it reads per second from another rack."],
  computeBytesPerS: ["sim.computeSpeed", size(1000), "What the user's code gets through per second."],
  taskStartMs: ["sim.taskStart", duration, "The time that every task takes to start."],
  reducerBytes: ["sim.reducerSize", size(1), "The shuffle and output of one reducer."],
  jitter: ["sim.jitter", fraction(), "The sigma of the log-normal factor on each task's time."],
  stragglers: ["sim.stragglers", fraction(), "The fraction of tasks that straggle."],
  stragglerFactor: ["sim.stragglerFactor", number(1, 1000), "How many times as long they take."],
  slowNodes: ["sim.slowNodes", count(0), "How many nodes are slow at every task."],
  slowNodeFactor: ["sim.slowNodeFactor", number(1, 1000), "How many times as long tasks take there."],
  speculation: ["sim.speculation", flag, "Whether slow attempts get backups."],
  jobs: ["sim.generate.jobs", count(1, 100_000), "The number of jobs in a generated workload."],
  load: ["sim.generate.load", number(0.001, 100), "The fraction of the map slots that they keep busy."],
  mapsMax: ["sim.generate.maxMaps", count(1, 100_000), "The maps of the largest."],
};
