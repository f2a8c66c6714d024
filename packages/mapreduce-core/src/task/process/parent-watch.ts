import { Worker } from "node:worker_threads";

const CHECK_INTERVAL_MS = 500;

/** Ends this process's whole group, with whatever the job has started. */
export function die(): void {
  process.kill(0, "SIGKILL");
}

/** From a thread of its own, since user code that never returns keeps the main thread from noticing. */
export function dieWithParent(parentPid: number): void {
  const watch = `setInterval(() => process.ppid === ${parentPid} || process.kill(0, "SIGKILL"), ${CHECK_INTERVAL_MS})`;
  new Worker(watch, { eval: true, execArgv: [] }).unref();
}
