import { runTaskEntry } from "@tusker/mapreduce-core/task";
import type { TaskTicket } from "./cluster/task-connections.js";
import { reachableFileSystems } from "./file-systems.js";

runTaskEntry(async (ticket) =>
  ticket
    ? (await import("./cluster/task-connections.js")).connectTask(ticket as TaskTicket)
    : { fileSystems: reachableFileSystems() },
);
