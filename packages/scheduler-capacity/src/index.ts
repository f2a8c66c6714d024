export { SchedulerConfigError, XML_BYTES_MAX } from "@tusker/scheduler-queues";
export { capacityScheduler } from "./capacity-scheduler.js";
export { readCapacityConfiguration } from "./configuration.js";
export { type CapacityOptions, capacityDefaults, type QueueOptions } from "./options.js";
