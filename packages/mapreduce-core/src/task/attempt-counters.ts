import { parseLocation } from "@tusker/filesystem";
import { type Counters, FILE_SYSTEM_COUNTERS, TASK_COUNTERS } from "../counters.js";

/** Input and output, by file system: `HDFS_BYTES_READ`, `FILE_BYTES_WRITTEN`. */
export function countFileBytes(
  counters: Counters,
  location: string,
  way: "READ" | "WRITTEN",
  bytes: number,
): void {
  counters.add(FILE_SYSTEM_COUNTERS, `${parseLocation(location).scheme.toUpperCase()}_BYTES_${way}`, bytes);
  counters.add(TASK_COUNTERS, `BYTES_${way}`, bytes);
}

/** `cpuBefore` is from the attempt's start, since a process runs several. */
export function countProcessUse(counters: Counters, cpuBefore: NodeJS.CpuUsage): void {
  const { user, system } = process.cpuUsage(cpuBefore);
  const { rss, heapTotal } = process.memoryUsage();
  counters.add(TASK_COUNTERS, "CPU_MILLISECONDS", Math.round((user + system) / 1000));
  counters.add(TASK_COUNTERS, "PHYSICAL_MEMORY_BYTES", rss);
  counters.add(TASK_COUNTERS, "COMMITTED_HEAP_BYTES", heapTotal);
}
