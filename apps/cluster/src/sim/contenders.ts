import type { PlacementSettings } from "@tusker/mapreduce-core/job-tracker";
import { COMPARABLE_PLACEMENTS, type Trace } from "@tusker/simulator";
import { UsageError } from "../errors.js";
import { BUILT_IN_SCHEDULERS, type SchedulerConfig } from "../schedulers/config.js";
import { createScheduling, printNotApplied } from "../schedulers/create.js";

/** A scheduler to compare, as configured. */
export interface Contender {
  readonly name: string;
  readonly config: SchedulerConfig;
  /** The queues that its configuration declares. */
  readonly queues: readonly string[];
}

/** Makes each scheduler once, so that a bad name or file stops the command before any long run. */
export async function loadContenders(
  compare: readonly string[] | undefined,
  config: SchedulerConfig = {},
): Promise<Contender[]> {
  const names = compare ?? (config.name === undefined ? BUILT_IN_SCHEDULERS : [config.name]);
  const contenders: Contender[] = [];
  for (const name of names) {
    // A file is in one scheduler's dialect, and a module named on the command line is relative to here.
    const isConfigured = name === config.name || names.length === 1;
    const own = {
      ...config,
      name,
      ...(name === config.name ? {} : { moduleFolder: process.cwd() }),
      ...(config.name !== undefined && name !== config.name ? { file: "" } : {}),
    };
    const { notApplied, queues } = await createScheduling(own);
    if (isConfigured) printNotApplied(notApplied);
    contenders.push({ name, config: own, queues });
  }
  return contenders;
}

/** Capacity runs jobs only in declared queues. If there are none, the trace's get equal guarantees. */
export function configFor({ name, config, queues }: Contender, trace: Trace): SchedulerConfig {
  if (name !== "capacity" || queues.length > 0) return config;
  return { ...config, queues: Object.fromEntries(trace.map(({ queue }) => [queue || "default", {}])) };
}

export function placementNamed(name: string): Partial<PlacementSettings> {
  if (Object.hasOwn(COMPARABLE_PLACEMENTS, name)) {
    return COMPARABLE_PLACEMENTS[name as keyof typeof COMPARABLE_PLACEMENTS];
  }
  const known = Object.keys(COMPARABLE_PLACEMENTS).join(", ");
  throw new UsageError(`--placement takes a list of ${known}, not "${name}".`);
}
