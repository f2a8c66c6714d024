import { amountSchema, countSchema, userOptions } from "@tusker/scheduler-queues";
import { z } from "zod";

export const percentSchema = amountSchema.max(100, "expected a percentage from 0 to 100");
export const factorSchema = z.number("expected a number").positive("expected a number above 0");

const queueSettings = z.strictObject({
  /** The guarantee, in percent of the parent's. Siblings total 100; those without one split what is left. */
  capacity: percentSchema.optional(),
  /** The ceiling on borrowing, in percent of the parent's ceiling. */
  maxCapacity: percentSchema.optional(),
  /** Users who wait split the queue equally, but none is cut below this. At 100 the first takes all. */
  minUserLimitPercent: percentSchema.optional(),
  /** One user holds at most this multiple of the guarantee, even on an idle cluster. */
  userLimitFactor: factorSchema.optional(),
  /** The order of a leaf's jobs: by priority and then age, by age alone, or fewest slots first. */
  order: z.enum(["fifo", "submission", "fair"]).optional(),
  /** Submissions past these are refused. */
  maxJobs: countSchema.optional(),
  maxJobsPerUser: countSchema.optional(),
  /** Jobs past these are held until another ends. */
  maxRunningJobs: countSchema.optional(),
  maxRunningJobsPerUser: countSchema.optional(),
  maxActiveTasks: countSchema.optional(),
  maxActiveTasksPerUser: countSchema.optional(),
  /** Takes no new job. This and `preemptible` pass down to nested queues. */
  stopped: z.boolean().optional(),
  preemptible: z.boolean().optional(),
});

export interface QueueOptions extends z.infer<typeof queueSettings> {
  queues?: Record<string, QueueOptions> | undefined;
}

const queues: z.ZodType<Record<string, QueueOptions>, Record<string, QueueOptions>> = z.record(
  z.string(),
  queueSettings.extend({ queues: z.lazy(() => queues).optional() }),
);

export const capacitySchema = userOptions.extend({
  queues: queues.default({ default: {} }),
  /** Whether a queue kills borrowers' tasks to win its guarantee back, and after how long below it. */
  preemption: z.boolean().default(false),
  preemptionTimeoutMs: amountSchema.default(15_000),
});

export type CapacityOptions = z.input<typeof capacitySchema>;
export type CapacitySettings = z.output<typeof capacitySchema>;

export const capacityDefaults: Readonly<CapacitySettings> = capacitySchema.parse({});
