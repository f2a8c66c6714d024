import { FileSystems } from "@tusker/filesystem";
import { runTaskEntry } from "@tusker/mapreduce-core/task";
import type { TaskTicket } from "./cluster/task-connections.js";

runTaskEntry(async (ticket) =>
  ticket
    ? (await import("./cluster/task-connections.js")).connectTask(ticket as TaskTicket)
    : { fileSystems: new FileSystems() },
);
