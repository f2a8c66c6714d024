// Bundled into every exported job.
export { runStage } from "@tusker/mapreduce-core/exported";
