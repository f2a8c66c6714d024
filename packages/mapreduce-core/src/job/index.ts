// This entry is bundled into every job, so it imports nothing of the engine.
export type { Context, TaskIdentity } from "./context.js";
export type { Key, Value } from "./data.js";
export { defineJob, type Job } from "./define-job.js";
export { type Input, jsonl, keyValue, type TextOptions, text } from "./inputs.js";
