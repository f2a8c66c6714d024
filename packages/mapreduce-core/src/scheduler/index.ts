export type { Priority, TaskKind } from "../generated/job.js";
export * from "./ordering.js";
export * from "./scheduler.js";
export * from "./sorted-set.js";
