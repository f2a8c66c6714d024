export { checkpointSequence } from "./checkpoint.js";
export { type CheckpointStore, FileCheckpointStore, type Pages } from "./checkpoint-store.js";
export * from "./master.js";
export * from "./options.js";
export * from "./secondary.js";
export type { StateFormat } from "./snapshot.js";
export type { Term } from "./term.js";
