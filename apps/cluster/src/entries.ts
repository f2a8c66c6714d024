import { fileURLToPath } from "node:url";

/** The files that are started or bundled, not imported. */
export const TASK_ENTRY = fileURLToPath(new URL("task-entry.js", import.meta.url));
export const JOB_API_ENTRY = fileURLToPath(new URL("index.js", import.meta.url));
export const SCHEDULER_API_ENTRY = fileURLToPath(new URL("scheduler.js", import.meta.url));
export const PACKAGE_FILE = fileURLToPath(new URL("../package.json", import.meta.url));
