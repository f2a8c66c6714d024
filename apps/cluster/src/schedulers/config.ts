import type { PlacementSettings } from "@tusker/mapreduce-core/job-tracker";

export const BUILT_IN_SCHEDULERS = ["fifo", "fair", "capacity"] as const;
export type BuiltInName = (typeof BUILT_IN_SCHEDULERS)[number];

export function isBuiltIn(name: string): name is BuiltInName {
  return (BUILT_IN_SCHEDULERS as readonly string[]).includes(name);
}

export type Mapping = Readonly<Record<string, unknown>>;

/** The `scheduler` section of the configuration. What its mappings hold, the scheduler itself checks. */
export interface SchedulerSection extends PlacementSettings {
  /** A built-in scheduler, a module's path or a package's name. */
  readonly name: string;
  /** The folder from which that module or package is looked for. */
  readonly moduleFolder: string;
  readonly options: Mapping;
  /** Absolute, or empty for none. */
  readonly file: string;
  readonly pools: Mapping;
  readonly poolDefaults: Mapping;
  readonly allowUndeclaredPools: boolean;
  readonly defaultPool: string;
  readonly sizeBasedWeight: boolean;
  readonly queues: Mapping;
  readonly users: Mapping;
  readonly userDefaults: Mapping;
  readonly preemption: boolean;
  readonly preemptionTimeoutMs: number;
}

export type SchedulerConfig = Partial<SchedulerSection>;
