import {
  amountSchema,
  booleanText,
  NESTING_MAX,
  numberText,
  SchedulerConfigError,
  wordText,
} from "@tusker/scheduler-queues";
import { z } from "zod";
import { type SizedQueue, withCapacities } from "./capacities.js";
import { type CapacityOptions, percentSchema, type QueueOptions } from "./options.js";
import type { Properties } from "./properties.js";
import { countText, factorText, namesText, percentText, scaled, userLimitFactor } from "./values.js";

const PREFIX = "yarn.scheduler.capacity";

/** A queue's place in the tree, such as `root.a.b`, and its guarantee in percent of the cluster. */
interface Place {
  readonly path: string;
  readonly clusterPercent: number;
}

const weightText = z
  .string()
  .endsWith("w")
  .transform((text) => text.slice(0, -1))
  .pipe(numberText)
  .pipe(amountSchema);
const capacityText = z.union(
  [
    numberText.pipe(percentSchema).transform((amount) => ({ amount, isWeight: false })),
    weightText.transform((amount) => ({ amount, isWeight: true })),
  ],
  "expected a percentage from 0 to 100, or a weight such as 2w",
);

/** Undefined if the file lists no queues under `root`. */
export function readYarn(properties: Properties): CapacityOptions | undefined {
  const queues = readChildren(properties, { path: "root", clusterPercent: 100 });
  if (!queues) return undefined;
  const root = readState(properties, "root");
  const limitOn = (user: string): QueueOptions => ({
    maxRunningJobs: properties.get(`${PREFIX}.${user}.max-parallel-apps`, countText),
  });
  const users = properties.matching(/^yarn\.scheduler\.capacity\.user\.(.+)\.max-parallel-apps$/);
  for (const queue of Object.values(queues)) {
    queue.stopped ||= root.stopped;
    queue.preemptible ??= root.preemptible;
  }
  // The root is the whole cluster, whatever these say.
  for (const key of ["capacity", "maximum-capacity"]) properties.get(`${PREFIX}.root.${key}`, z.string());
  return {
    queues,
    users: Object.fromEntries(users.map((user) => [user, limitOn(`user.${user}`)])),
    userDefaults: limitOn("user"),
    preemption: properties.get("yarn.resourcemanager.scheduler.monitor.enable", booleanText),
  };
}

function readChildren(
  properties: Properties,
  { path, clusterPercent }: Place,
): Record<string, QueueOptions> | undefined {
  const names = properties.get(`${PREFIX}.${path}.queues`, namesText);
  if (!names) return undefined;
  if (path.split(".").length > NESTING_MAX) {
    throw new SchedulerConfigError(`Queues are nested deeper than the limit of ${NESTING_MAX} in ${path}.`);
  }
  const children = withCapacities(readSizes(properties, path, names), path).map(([name, size]) => {
    const place = { path: `${path}.${name}`, clusterPercent: (clusterPercent * size.capacity) / 100 };
    return [name, readQueue(properties, place, size)];
  });
  return Object.fromEntries(children);
}

function readSizes(properties: Properties, parent: string, names: string[]): Record<string, QueueOptions> {
  const written = names.map((name) => properties.get(`${PREFIX}.${parent}.${name}.capacity`, capacityText));
  const weighted = written.some((capacity) => capacity?.isWeight);
  if (weighted && !written.every((capacity) => capacity?.isWeight)) {
    throw new SchedulerConfigError(`Give all the queues in ${parent} a weight, or none of them.`);
  }
  const total = written.reduce((sum, capacity) => sum + (capacity?.amount ?? 0), 0);
  const sizes = names.map((name, index) => {
    const amount = written[index]?.amount;
    const capacity = weighted && amount ? (amount / total) * 100 : amount;
    return [
      name,
      { capacity, maxCapacity: properties.get(`${PREFIX}.${parent}.${name}.maximum-capacity`, percentText) },
    ];
  });
  return Object.fromEntries(sizes);
}

function readQueue(properties: Properties, place: Place, size: SizedQueue): QueueOptions {
  const own = <Value>(key: string, schema: z.ZodType<Value, string>): Value | undefined =>
    properties.get(`${PREFIX}.${place.path}.${key}`, schema);
  function ownOrGlobal<Value>(key: string, schema: z.ZodType<Value, string>): Value | undefined {
    const global = properties.get(`${PREFIX}.${key}`, schema);
    return own(key, schema) ?? global;
  }

  const common = {
    ...size,
    ...readState(properties, place.path),
    maxRunningJobs: ownOrGlobal("max-parallel-apps", countText),
  };
  const queues = readChildren(properties, place);
  if (queues) return { ...common, queues };
  const clusterJobs = properties.get(`${PREFIX}.maximum-applications`, countText) ?? 10_000;
  return {
    ...common,
    minUserLimitPercent: ownOrGlobal("minimum-user-limit-percent", percentText),
    userLimitFactor: userLimitFactor(ownOrGlobal("user-limit-factor", factorText)),
    order: own("ordering-policy", wordText("fifo", "fair")),
    maxJobs: own("maximum-applications", countText) ?? scaled(clusterJobs, place.clusterPercent),
  };
}

function readState(properties: Properties, path: string): QueueOptions {
  return {
    stopped: properties.get(`${PREFIX}.${path}.state`, wordText("running", "stopped")) === "stopped",
    preemptible: properties.get(
      `${PREFIX}.${path}.disable_preemption`,
      booleanText.transform((off) => !off),
    ),
  };
}
