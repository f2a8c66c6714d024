export { REMOTE_FAILURE, REMOTE_INTERRUPTED, REMOTE_NOT_READY } from "./errors.js";
export * from "./webhdfs-file-system.js";
