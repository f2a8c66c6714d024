import { amountSchema, countSchema, userOptions } from "@tusker/scheduler-queues";
import { z } from "zod";

const slotsProblem = 'expected a number of slots, or a part of the cluster such as "25%"';
const slots = z.union(
  [countSchema, z.string().regex(/^(100(\.0*)?|\d?\d(\.\d*)?)%$/, slotsProblem)],
  slotsProblem,
);
export type Slots = z.infer<typeof slots>;

export const thresholdSchema = amountSchema.max(1, "expected a fraction from 0 to 1");

const poolSettings = z.strictObject({
  /** Past their minimums, sibling pools share in proportion to this. */
  weight: amountSchema.optional(),
  minMaps: slots.optional(),
  minReduces: slots.optional(),
  maxMaps: slots.optional(),
  maxReduces: slots.optional(),
  maxRunningJobs: countSchema.optional(),
  /** How the pool's own jobs share its slots. */
  mode: z.enum(["fair", "fifo"]).optional(),
  /** Preempt after this long below the minimum. This and the next three pass down to nested pools. */
  minShareTimeoutMs: amountSchema.optional(),
  /** Preempt after this long below `fairShareThreshold` of the fair share. */
  fairShareTimeoutMs: amountSchema.optional(),
  fairShareThreshold: thresholdSchema.optional(),
  preemptible: z.boolean().optional(),
});
export type PoolSettings = z.infer<typeof poolSettings>;

export interface PoolOptions extends PoolSettings {
  /** Makes this a parent, even if empty: it holds pools, not jobs. */
  pools?: Record<string, PoolOptions> | undefined;
}

const pool: z.ZodType<PoolOptions, PoolOptions> = poolSettings.extend({
  pools: z.lazy(() => z.record(z.string().min(1), pool)).optional(),
});

export const fairSchema = userOptions.extend({
  pools: z.record(z.string().min(1), pool).default({}),
  /** For every pool, declared or not, that does not say otherwise. */
  poolDefaults: poolSettings.default({}),
  /** Whether a job may name a pool that is not in `pools`. */
  allowUndeclaredPools: z.boolean().default(true),
  /** The pool of a job that names none. Left out, each user has a pool. */
  defaultPool: z.string().min(1).optional(),
  /** Within a pool, gives larger jobs more: weight times log2(1 + demand). */
  sizeBasedWeight: z.boolean().default(false),
  /** False overrides every pool's timeouts. No pool has any by default. */
  preemption: z.boolean().default(true),
});

export type FairOptions = z.input<typeof fairSchema>;
export type FairSettings = z.output<typeof fairSchema>;

export const fairDefaults: Readonly<FairSettings> = fairSchema.parse({});
