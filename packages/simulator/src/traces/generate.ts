import { sum } from "d3-array";
import { randomExponential, randomPareto } from "d3-random";
import { type ClusterModel, completeModel, planJob } from "../model.js";
import { randomStream } from "../random.js";
import type { Trace, Volumes } from "./trace.js";

export interface WorkloadOptions {
  readonly jobs: number;
  /** The fraction of the cluster's map slots that the jobs keep busy on average. */
  readonly load: number;
  readonly mapsMax: number;
  readonly seed: number;
}

export const DEFAULT_WORKLOAD: WorkloadOptions = { jobs: 1000, load: 0.6, mapsMax: 5000, seed: 1 };

/** With this Pareto shape, 70% of jobs have up to 10 maps and 3% have over 1,000. */
const SIZE_SHAPE = 0.5;
const SHUFFLING_JOBS = 0.5;
/** The most that a job shuffles, and writes, for each byte that it reads. */
const SHUFFLE_RATIO_MAX = 0.3;
const OUTPUT_RATIO_MAX = 0.1;

/** Jobs of whole blocks, mostly small with a heavy tail, that arrive at random. */
export function generateTrace(
  options: Partial<WorkloadOptions> = {},
  cluster: Partial<ClusterModel> = {},
): Trace {
  const { jobs, load, mapsMax, seed } = { ...DEFAULT_WORKLOAD, ...options };
  const model = completeModel(cluster);
  const random = randomStream(seed, "workload");
  const drawMaps = randomPareto.source(random)(SIZE_SHAPE);

  const works = Array.from({ length: jobs }, (): Volumes => {
    const inputBytes = Math.min(mapsMax, Math.floor(drawMaps())) * model.blockSize;
    const shuffleRatio = random() < SHUFFLING_JOBS ? random() * SHUFFLE_RATIO_MAX : 0;
    return {
      inputBytes,
      shuffleBytes: Math.round(inputBytes * shuffleRatio),
      outputBytes: Math.round(inputBytes * random() * OUTPUT_RATIO_MAX),
    };
  });

  const busyMs = sum(works, (work) => sum(planJob(work, model, random).maps, ({ ms }) => ms));
  const drawGapMs = randomExponential.source(random)((jobs * load * model.nodes * model.mapSlots) / busyMs);
  let submitMs = 0;
  return works.map((work, number) => {
    submitMs += Math.round(drawGapMs());
    return { name: `job${number}`, submitMs, work };
  });
}
