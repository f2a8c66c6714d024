import { booleanText } from "@tusker/scheduler-queues";
import type { z } from "zod";
import { type SizedQueue, withCapacities } from "./capacities.js";
import type { CapacityOptions, QueueOptions } from "./options.js";
import type { Properties } from "./properties.js";
import { countText, factorText, namesText, percentText, scaled, userLimitFactor } from "./values.js";

const PREFIX = "mapred.capacity-scheduler";

/** Undefined if the file mentions no queue. */
export function readHadoop1(properties: Properties): CapacityOptions | undefined {
  // Hadoop 1 keeps the list in another file, so without one here every queue that is mentioned counts.
  const names =
    properties.get("mapred.queue.names", namesText) ??
    properties.matching(/^mapred\.capacity-scheduler\.queue\.([^.]+)\./);
  if (names.length === 0) return undefined;
  const sizes = names.map((name) => {
    const capacity = properties.get(`${PREFIX}.queue.${name}.capacity`, percentText);
    return [
      name,
      { capacity, maxCapacity: properties.get(`${PREFIX}.queue.${name}.maximum-capacity`, percentText) },
    ];
  });
  const sized = withCapacities(Object.fromEntries(sizes), "root");
  return {
    queues: Object.fromEntries(sized.map(([name, size]) => [name, readQueue(properties, name, size)])),
  };
}

function readQueue(properties: Properties, name: string, size: SizedQueue): QueueOptions {
  function get<Value>(key: string, schema: z.ZodType<Value, string>, defaultKey = key): Value | undefined {
    const fallback = properties.get(`${PREFIX}.default-${defaultKey}`, schema);
    return properties.get(`${PREFIX}.queue.${name}.${key}`, schema) ?? fallback;
  }
  const minUserLimitPercent = get("minimum-user-limit-percent", percentText) ?? 100;
  const systemJobs = properties.get(`${PREFIX}.maximum-system-jobs`, countText) ?? 3000;
  const maxRunningJobs = scaled(systemJobs, size.capacity);
  const maxRunningJobsPerUser = scaled(maxRunningJobs, minUserLimitPercent);
  const acceptFactor = get("init-accept-jobs-factor", countText) ?? 10;
  return {
    ...size,
    minUserLimitPercent,
    userLimitFactor: userLimitFactor(get("user-limit-factor", factorText)),
    order: get("supports-priority", booleanText) ? "fifo" : "submission",
    maxRunningJobs,
    maxRunningJobsPerUser,
    maxJobs: maxRunningJobs * acceptFactor,
    maxJobsPerUser: maxRunningJobsPerUser * acceptFactor,
    maxActiveTasks:
      get("maximum-initialized-active-tasks", countText, "maximum-active-tasks-per-queue") ?? 200_000,
    maxActiveTasksPerUser:
      get("maximum-initialized-active-tasks-per-user", countText, "maximum-active-tasks-per-user") ?? 100_000,
  };
}
