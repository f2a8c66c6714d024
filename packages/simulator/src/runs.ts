import type { PlacementSettings } from "@tusker/mapreduce-core/job-tracker";
import { type ClusterModel, completeModel } from "./model.js";
import { type Profile, profile } from "./profile.js";
import type { Simulation } from "./simulate.js";
import { type Summary, summarise } from "./summary.js";

/** The placements by name. `delay-instant` shows how much of a gain is only quicker heartbeats. */
export const COMPARABLE_PLACEMENTS = {
  greedy: { placement: "greedy" },
  delay: { placement: "delay" },
  "delay-instant": { placement: "delay", offerIntervalMs: 0 },
  match: { placement: "match" },
} as const satisfies Record<string, Partial<PlacementSettings>>;

export interface RunLabel {
  readonly scheduler: string;
  readonly placement: string;
}

export interface Row extends RunLabel, Summary {
  /** Jobs that the scheduler did not admit. They are in no other figure. */
  readonly refused: number;
}

/** One simulation, boiled down for comparison with others. */
export interface Run {
  readonly row: Row;
  readonly profile: Profile;
}

export function describeRun(
  label: RunLabel,
  { jobs, refusals }: Simulation,
  model: Partial<ClusterModel> = {},
): Run {
  const { nodes, mapSlots, reduceSlots } = completeModel(model);
  const slots = { map: nodes * mapSlots, reduce: nodes * reduceSlots };
  return {
    row: { ...label, ...summarise(jobs, slots.map), refused: refusals.length },
    profile: profile(jobs, slots),
  };
}
