import { DEFAULT_JOB_TRACKER_SETTINGS, type Locality } from "@tusker/mapreduce-core/job-tracker";
import { randomLogNormal } from "d3-random";
import type { Random } from "./random.js";
import type { Measurements, Volumes } from "./traces/trace.js";

/** The simulated cluster. Speeds are those of one task, and do not fall with load. */
export interface ClusterModel {
  readonly nodes: number;
  readonly racks: number;
  /** Per node. */
  readonly mapSlots: number;
  readonly reduceSlots: number;
  readonly blockSize: number;
  readonly replication: number;
  /** Reading and writing the node's own disk. */
  readonly diskBytesPerS: number;
  /** Reading from another node of the rack, and from another rack. Reducers fetch at the second. */
  readonly rackBytesPerS: number;
  readonly offRackBytesPerS: number;
  /** The user's code, on what the task reads. */
  readonly computeBytesPerS: number;
  readonly taskStartMs: number;
  /** A job has one reducer for each this many bytes of shuffle and output. */
  readonly reducerBytes: number;
  /** Each task's time is multiplied by a log-normal factor with this sigma. */
  readonly jitter: number;
  /** This fraction of tasks take `stragglerFactor` times as long. */
  readonly stragglers: number;
  readonly stragglerFactor: number;
  /** On this many nodes, every task takes `slowNodeFactor` times as long. */
  readonly slowNodes: number;
  readonly slowNodeFactor: number;
  /** Whether slow attempts get backups. Tasks then report their progress, which takes time to simulate. */
  readonly speculation: boolean;
}

export const DEFAULT_MODEL: Omit<ClusterModel, "racks"> = {
  nodes: 100,
  mapSlots: 4,
  reduceSlots: 2,
  blockSize: 128 * 2 ** 20,
  replication: 3,
  diskBytesPerS: 100e6,
  rackBytesPerS: DEFAULT_JOB_TRACKER_SETTINGS.rackBytesPerS,
  offRackBytesPerS: DEFAULT_JOB_TRACKER_SETTINGS.offRackBytesPerS,
  computeBytesPerS: 25e6,
  taskStartMs: 1000,
  reducerBytes: 2 ** 30,
  jitter: 0.2,
  stragglers: 0.02,
  stragglerFactor: 3,
  slowNodes: 0,
  slowNodeFactor: 10,
  speculation: false,
};

const NODES_PER_RACK = 30;

export function completeModel(model: Partial<ClusterModel> = {}): ClusterModel {
  const filled = { ...DEFAULT_MODEL, ...model };
  return { racks: Math.ceil(filled.nodes / NODES_PER_RACK), ...filled };
}

/** A job's tasks. A map's time is for a node-local run. */
export interface JobPlan extends Measurements {
  /** How long each reducer takes to fetch its part of all the maps' output. */
  readonly fetchMs: number;
}

export function countTasks(
  work: Volumes | Measurements,
  model: ClusterModel,
): { maps: number; reducers: number } {
  if ("maps" in work) return { maps: work.maps.length, reducers: work.reduceMs.length };
  const { inputBytes, shuffleBytes, outputBytes } = work;
  return {
    maps: Math.max(1, Math.ceil(inputBytes / model.blockSize)),
    reducers: shuffleBytes > 0 ? Math.ceil((shuffleBytes + outputBytes) / model.reducerBytes) : 0,
  };
}

export function planJob(work: Volumes | Measurements, model: ClusterModel, random: Random): JobPlan {
  if ("maps" in work) return { ...work, fetchMs: 0 };
  const { inputBytes, shuffleBytes, outputBytes } = work;
  const { maps, reducers } = countTasks(work, model);
  const drawJitter = randomLogNormal.source(random)(0, model.jitter);
  const taskMs = (readBytes: number, writtenBytes: number): number => {
    const seconds = (readBytes + writtenBytes) / model.diskBytesPerS + readBytes / model.computeBytesPerS;
    const luck = drawJitter() * (random() < model.stragglers ? model.stragglerFactor : 1);
    return (model.taskStartMs + 1000 * seconds) * luck;
  };

  const mapOutputBytes = (reducers > 0 ? shuffleBytes : outputBytes) / maps;
  return {
    maps: Array.from({ length: maps }, (_, index) => {
      const bytes = Math.min(model.blockSize, inputBytes - index * model.blockSize);
      return { bytes, ms: taskMs(bytes, mapOutputBytes) };
    }),
    reduceMs: Array.from({ length: reducers }, () => taskMs(shuffleBytes / reducers, outputBytes / reducers)),
    fetchMs: reducers > 0 ? (1000 * shuffleBytes) / reducers / model.offRackBytesPerS : 0,
  };
}

/** What reading over the network adds to a map's time. */
export function remoteReadMs(bytes: number, locality: Locality, model: ClusterModel): number {
  if (locality !== "rackLocal" && locality !== "offRack") return 0;
  const bytesPerS = locality === "rackLocal" ? model.rackBytesPerS : model.offRackBytesPerS;
  return Math.max(0, 1000 * (bytes / bytesPerS - bytes / model.diskBytesPerS));
}
