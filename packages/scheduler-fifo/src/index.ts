import { compareFifo, orderBy, type Scheduler } from "@tusker/mapreduce-core/scheduler";

/** Every slot goes to the oldest job of the highest priority that can use it. Nothing is preempted. */
export function fifoScheduler(): Scheduler {
  return orderBy(compareFifo);
}
