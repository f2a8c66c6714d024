export { encodeTokenFile } from "../hadoop-tokens.js";
export { type Grant, type Rights, toHadoopToken } from "./access.js";
export * from "./server.js";
export { tuneProcessForUploads } from "./tuning.js";
