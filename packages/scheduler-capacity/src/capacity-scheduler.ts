import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { limitOnUser, lineage, named, parseOptions, queueScheduler } from "@tusker/scheduler-queues";
import { Leaves } from "./leaves.js";
import { type CapacityOptions, capacitySchema } from "./options.js";

/**
 * Each queue is guaranteed its part of the cluster, and borrows idle slots up to its ceiling.
 * Throws a `SchedulerConfigError` if the options are invalid.
 */
export function capacityScheduler(options: CapacityOptions = {}): Scheduler {
  const settings = parseOptions(capacitySchema, options);
  const leaves = new Leaves(settings);

  return queueScheduler({
    noun: "queue",
    satisfaction: (running, guarantee) => running / guarantee,
    route({ queue: name, user }) {
      const queue = leaves.find(name);
      if (typeof queue === "string") return queue;
      const path = lineage(queue);
      const stopped = path.find(({ stopped }) => stopped);
      return {
        queue,
        limits: [limitOnUser(user, settings), ...path.flatMap((each) => each.limitsOn(user))],
        closed:
          stopped && `No job may join ${named("queue", stopped.name)}, which is stopped: choose another.`,
      };
    },
  });
}
