import { isMainThread } from "node:worker_threads";
import type { ConnectTask } from "./host.js";
import { serveHelperThread } from "./process/helper-server.js";
import { serveTasks } from "./process/task-server.js";

export type { ConnectTask, TaskConnections } from "./host.js";

/** All that a host's task entry has to call. The same file also starts a task's helper thread. */
export function runTaskEntry(connect: ConnectTask): void {
  if (isMainThread) serveTasks(connect);
  else serveHelperThread(connect);
}
