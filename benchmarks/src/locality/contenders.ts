import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { capacityScheduler } from "@tusker/scheduler-capacity";
import { fairScheduler } from "@tusker/scheduler-fair";
import { fifoScheduler } from "@tusker/scheduler-fifo";

/** Jobs are dealt as `tusker sim` deals them. */
export const USERS = 20;
export const QUEUES = ["a", "b", "c"];
export const EQUAL_QUEUES = Object.fromEntries(QUEUES.map((queue) => [queue, {}]));

export const SCHEDULERS = {
  fifo: fifoScheduler,
  fair: () => fairScheduler(),
  capacity: () => capacityScheduler({ queues: EQUAL_QUEUES }),
} satisfies Record<string, () => Scheduler>;

export type SchedulerName = keyof typeof SCHEDULERS;
export const SCHEDULER_NAMES = Object.keys(SCHEDULERS) as SchedulerName[];

export function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(2)}%`;
}
