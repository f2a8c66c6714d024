// What a client needs to describe a Streaming job.
export { namesSecret } from "./environment.js";
export { type KeySpec, parseKeySpecs } from "./key-specs.js";
export { prepareStreamingJob } from "./prepare.js";
export {
  DEFAULT_STREAMING_SETTINGS,
  type Step,
  type StreamingJob,
  type StreamingSettings,
} from "./streaming-job.js";
