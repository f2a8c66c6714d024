import { amountSchema, booleanText, countSchema, numberText, wordText } from "@tusker/scheduler-queues";
import type { z } from "zod";
import { type PoolSettings, thresholdSchema } from "./options.js";
import { resourcesText } from "./resources.js";

/** Turns an element's text into the settings that it stands for. */
export type ElementReader = z.ZodType<PoolSettings, string>;

function sets<Key extends keyof PoolSettings>(
  schema: z.ZodType<PoolSettings[Key], string>,
  ...keys: Key[]
): ElementReader {
  return schema.transform((value) => Object.fromEntries(keys.map((key) => [key, value])));
}

function table(readers: Record<string, ElementReader>): ReadonlyMap<string, ElementReader> {
  return new Map(Object.entries(readers));
}

const count = numberText.pipe(countSchema);
const secondsAsMs = numberText.pipe(amountSchema).transform((seconds) => seconds * 1000);

const maxRunningJobs = sets(count, "maxRunningJobs");
const maxResources = sets(resourcesText, "maxMaps", "maxReduces");
// With one kind of resource, dominant-resource fairness is plain fairness.
const mode = sets(
  wordText("fair", "fifo", "drf").transform((word) => (word === "fifo" ? word : "fair")),
  "mode",
);
const minShareTimeout = sets(secondsAsMs, "minShareTimeoutMs");
const fairShareTimeout = sets(secondsAsMs, "fairShareTimeoutMs");
const fairShareThreshold = sets(numberText.pipe(thresholdSchema), "fairShareThreshold");

/** Inside `<pool>` or `<queue>`, in either dialect. */
export const poolElements = table({
  weight: sets(numberText.pipe(amountSchema), "weight"),
  minMaps: sets(count, "minMaps"),
  minReduces: sets(count, "minReduces"),
  maxMaps: sets(count, "maxMaps"),
  maxReduces: sets(count, "maxReduces"),
  minResources: sets(resourcesText, "minMaps", "minReduces"),
  maxResources,
  maxRunningJobs,
  maxRunningApps: maxRunningJobs,
  schedulingMode: mode,
  schedulingPolicy: mode,
  minSharePreemptionTimeout: minShareTimeout,
  fairSharePreemptionTimeout: fairShareTimeout,
  fairSharePreemptionThreshold: fairShareThreshold,
  allowPreemptionFrom: sets(booleanText, "preemptible"),
});

export const userElements = table({ maxRunningJobs, maxRunningApps: maxRunningJobs });

/** Directly inside `<allocations>`. */
export const poolDefaultElements = table({
  poolMaxJobsDefault: maxRunningJobs,
  queueMaxAppsDefault: maxRunningJobs,
  queueMaxResourcesDefault: maxResources,
  defaultPoolSchedulingMode: mode,
  defaultQueueSchedulingPolicy: mode,
  defaultMinSharePreemptionTimeout: minShareTimeout,
  fairSharePreemptionTimeout: fairShareTimeout,
  defaultFairSharePreemptionTimeout: fairShareTimeout,
  defaultFairSharePreemptionThreshold: fairShareThreshold,
});

export const userDefaultElements = table({
  userMaxJobsDefault: maxRunningJobs,
  userMaxAppsDefault: maxRunningJobs,
});

/** Of the settings of YARN's `root` queue, those that pass down to every pool. */
export const rootElements = new Map([...poolElements].filter(([name]) => /Preemption/.test(name)));

export function whyNotApplied(element: string): string {
  if (element.startsWith("acl")) return "whoever has the cluster's credentials may use any pool";
  if (element.includes("AMShare")) return "jobs have no application master";
  if (element === "queuePlacementPolicy")
    return "a job runs in the pool that it names, or else in its user's";
  const isKnown = [poolElements, poolDefaultElements, userDefaultElements].some((known) =>
    known.has(element),
  );
  return isKnown ? "it is repeated further on, or has no effect in this place" : "there is no such setting";
}
