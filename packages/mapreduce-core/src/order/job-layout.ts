import { type InputShape, shapeOf } from "../formats/input-shape.js";
import type { Job } from "../job/define-job.js";
import { inputNames } from "../joins/named-inputs.js";
import { partitionsByRange } from "./job-order.js";

/** What a client must know of a job's inputs and order, as plain data. */
export interface JobLayout {
  /** In the order in which they are read. Empty if the job has one input, with no name. */
  readonly inputNames: readonly string[];
  /** By the input's name, or `""` if it has none. */
  readonly inputShapes: Readonly<Record<string, InputShape | undefined>>;
  readonly isJoin: boolean;
  readonly presorted: boolean;
  readonly partitionsByRange: boolean;
  /** Only the job's own code can merge its parts. */
  readonly comparesKeys: boolean;
  /** A part may have a head and a tail, so its text cannot be interleaved with another's. */
  readonly hasCustomOutput: boolean;
}

export function layoutOf(job: Job): JobLayout {
  return {
    inputNames: inputNames(job),
    inputShapes: Object.fromEntries(
      Object.entries(job.inputs ?? { "": job }).map(([name, { input }]) => [name, shapeOf(input)]),
    ),
    isJoin: job.join !== undefined,
    presorted: job.presorted ?? false,
    partitionsByRange: partitionsByRange(job),
    comparesKeys: job.compare !== undefined,
    hasCustomOutput: job.output?.format === "custom",
  };
}
