import { fileURLToPath } from "node:url";

/** This module lies one folder down, as source and in the bundle alike. */
function inPackage(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** The files that are started or bundled, not imported. */
export const TASK_ENTRY = inPackage("dist/task-entry.cjs");
export const LOG_RELAY_ENTRY = inPackage("dist/log-relay.cjs");
export const DASHBOARD_FOLDER = inPackage("dist/dashboard");
export const JOB_API_ENTRY = inPackage("dist/job.js");
export const TYPES_FILE = inPackage("dist/index.d.ts");
export const SCHEDULER_API_ENTRY = inPackage("dist/scheduler.js");
export const EXPORT_RUNTIME_ENTRY = inPackage("dist/export-runtime.js");
export const PACKAGE_FILE = inPackage("package.json");
export const COMMAND_ENTRY = inPackage("bin/tusker.js");
