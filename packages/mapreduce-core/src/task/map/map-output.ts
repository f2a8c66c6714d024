import { Collector } from "../../collect/collector.js";
import type { RunFile } from "../../runs/run-file.js";
import type { RunSetOptions } from "../../runs/run-set.js";
import type { Attempt } from "../attempt.js";

/** One at a time: each takes all of the process's sort memory. */
export function openCollector(attempt: Attempt, options: Partial<RunSetOptions> = {}): Collector {
  return new Collector({
    ...attempt.mergeOptions(attempt.order.reducers),
    ...options,
    memory: attempt.sortMemory(),
    spillInBackground: (order) => attempt.helper().send<RunFile>({ kind: "spill", order }),
  });
}

/** `collector` took what the map emitted. Returns the checksum of the map's output. */
export function countMapOutput(attempt: Attempt, collector: Collector, file: RunFile): number {
  attempt.count("MAP_OUTPUT_RECORDS", collector.pairs);
  attempt.count("MAP_OUTPUT_BYTES", collector.bytes);
  attempt.count("MAP_OUTPUT_MATERIALIZED_BYTES", file.bytes);
  attempt.count("SPILLS", Math.max(1, collector.spills));
  attempt.count("SPILLED_RECORDS", collector.spilledPairs + file.pairs);
  return file.checksum;
}
