import type { Scheduler } from "@tusker/mapreduce-core/scheduler";
import { limitOnUser, lineage, named, parseOptions, queueScheduler } from "@tusker/scheduler-queues";
import { type FairOptions, fairSchema } from "./options.js";
import { Pools } from "./pools.js";

/**
 * Pools below their minimum go first, and the rest share by weight. With no options, every user
 * gets an equal share. Throws a `SchedulerConfigError` if the options are invalid.
 */
export function fairScheduler(options: FairOptions = {}): Scheduler {
  const settings = parseOptions(fairSchema, options);
  const pools = new Pools(settings);

  return queueScheduler({
    noun: "pool",
    // A minimum counts only as far as the pool can use it.
    satisfaction: (running, guarantee, demand) => running / Math.min(guarantee, demand),
    route(job) {
      const pool = pools.of(job);
      if (typeof pool === "string") return pool;
      const poolLimits = lineage(pool).map(({ name, maxRunningJobs }) => ({
        scope: named("pool", name),
        maxRunningJobs,
      }));
      return { queue: pool, limits: [limitOnUser(job.user, settings), ...poolLimits] };
    },
  });
}
