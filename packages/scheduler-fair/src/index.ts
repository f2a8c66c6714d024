export { SchedulerConfigError, XML_BYTES_MAX } from "@tusker/scheduler-queues";
export { readAllocations } from "./allocations.js";
export { fairScheduler } from "./fair-scheduler.js";
export { type FairOptions, fairDefaults, type PoolOptions } from "./options.js";
