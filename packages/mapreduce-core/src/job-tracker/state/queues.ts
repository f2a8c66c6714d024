import type { TaskKind } from "../../generated/job.js";
import type { JobView, QueueUse } from "../../scheduler/index.js";

const UNNAMED_QUEUE = "default";

/** For a scheduler that tells of no queues: the ones that jobs name, with no shares. */
export function namedQueues(jobs: Iterable<JobView>, kind: TaskKind): QueueUse[] {
  const queues = new Map<string, { name: string; running: number; demand: number }>();
  for (const job of jobs) {
    const name = job.queue || UNNAMED_QUEUE;
    const queue = queues.get(name) ?? { name, running: 0, demand: 0 };
    queue.running += job[kind].running;
    queue.demand += job[kind].running + job[kind].waiting;
    queues.set(name, queue);
  }
  return [...queues.values()];
}
