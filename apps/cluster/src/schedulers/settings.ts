import { resolve } from "node:path";
import { z } from "zod";
import { isNestedTooDeep, SETTINGS_NESTING_MAX } from "../config/nesting.js";
import type { Setting } from "../config/schema.js";
import { duration, flag, oneOf, size, text } from "../config/values.js";
import { isBuiltIn, type Mapping, type SchedulerSection } from "./config.js";

/** YAML, or JSON from `-D`. A YAML heading with nothing under it is an empty mapping, not null. */
function toPlainData(raw: unknown): unknown {
  try {
    const data = JSON.parse(typeof raw === "string" ? raw : JSON.stringify(raw), (_, value) => value ?? {});
    return isNestedTooDeep(data) ? undefined : data;
  } catch {
    return raw;
  }
}

const mapping: z.ZodType<Mapping> = z.preprocess(
  toPlainData,
  z.record(
    z.string(),
    z.unknown(),
    `a mapping (after -D, as JSON such as {"a":{}}) up to ${SETTINGS_NESTING_MAX} deep`,
  ),
);

export const SCHEDULER_SETTINGS: { readonly [K in keyof SchedulerSection]?: Setting<SchedulerSection[K]> } = {
  name: [
    "scheduler.name",
    text.transform((name) => (isBuiltIn(name.toLowerCase()) ? name.toLowerCase() : name)),
    "fifo, fair, capacity, the path of your own module, or an npm package.",
    (folder) => ({ moduleFolder: folder }),
  ],
  options: ["scheduler.options", mapping, "What your own scheduler is given."],
  file: [
    "scheduler.file",
    text,
    "A fair-scheduler.xml or capacity-scheduler.xml, which is read again when it changes.",
    (folder, file) => ({ file: file && resolve(folder, file) }),
  ],
  pools: ["scheduler.pools", mapping, "Fair: the pools, by name."],
  poolDefaults: ["scheduler.poolDefaults", mapping, "Fair: settings for every pool that lacks its own."],
  allowUndeclaredPools: ["scheduler.allowUndeclaredPools", flag, "Fair: whether naming a pool creates it."],
  defaultPool: [
    "scheduler.defaultPool",
    text,
    "Fair: the pool of a job that names none, instead of its user's.",
  ],
  sizeBasedWeight: ["scheduler.sizeBasedWeight", flag, "Fair: whether larger jobs get more of their pool."],
  queues: ["scheduler.queues", mapping, "Capacity: the queues, by name."],
  users: ["scheduler.users", mapping, "Fair and Capacity: each user's `maxRunningJobs`."],
  userDefaults: ["scheduler.userDefaults", mapping, "The same for all other users."],
  preemption: ["scheduler.preemption", flag, "Fair and Capacity: whether starved queues kill others' tasks."],
  preemptionTimeoutMs: [
    "scheduler.preemptionTimeout",
    duration,
    "Capacity: how long a queue stays below its guarantee before it preempts.",
  ],
  placement: ["scheduler.placement", oneOf("match", "delay", "greedy"), "match, delay or greedy."],
  offerIntervalMs: [
    "scheduler.offerInterval",
    duration,
    "greedy and delay: the time between offers of a node's slots.",
  ],
  localityDelayMs: ["scheduler.localityDelay", duration, "delay: the wait at each level of locality."],
  rackBytesPerS: ["scheduler.rackSpeed", size(1), "match: what a map reads per second within its rack."],
  offRackBytesPerS: ["scheduler.offRackSpeed", size(1), "match: what it reads per second from another rack."],
  congestionMs: [
    "scheduler.congestionWait",
    duration,
    "match: how much longer a map waits for a local slot when other jobs fill the cluster.",
  ],
};
