import { isDeepStrictEqual } from "node:util";
import type { Config } from "../config/config.js";
import { UsageError } from "../errors.js";
import type { SchedulerConfig } from "../schedulers/config.js";
import { DEFAULT_SHAPE, type Shape } from "./daemons.js";
import type { ClusterDescription } from "./folder.js";

export interface Wishes extends Partial<Shape> {
  readonly config: Config;
  /** A file states all settings, where `-D` adds to those that the cluster has. */
  readonly replacesConfig: boolean;
}

/** What `cluster up` makes of a cluster. What it is not told stays as it was. */
export function revise(
  before: ClusterDescription | undefined,
  wishes: Wishes,
  isRunning: boolean,
): ClusterDescription {
  if (before?.masters)
    throw new UsageError(
      "This is a cluster of many machines. Run `tusker cluster join` on each of them instead.",
    );
  const old = before ?? { ...DEFAULT_SHAPE, servers: [], config: {} };
  const { nodes = old.nodes, racks = old.racks } = wishes;
  const config = mergeConfig(wishes.replacesConfig ? {} : old.config, wishes.config);
  if (racks > nodes) throw new UsageError(`${nodes} nodes cannot fill ${racks} racks. Raise --nodes.`);
  if (before && nodes < before.nodes) {
    throw new UsageError(
      `This cluster has ${before.nodes} nodes, and dropping one could lose its blocks. Leave out --nodes.`,
    );
  }
  const keepsSettings = isDeepStrictEqual({ ...config, scheduler: {} }, { ...old.config, scheduler: {} });
  if (isRunning && (racks !== old.racks || !keepsSettings)) {
    throw new UsageError(
      "A running cluster keeps its racks and settings, except for the scheduler's. Run `tusker cluster down` first.",
    );
  }
  return { ...old, nodes, racks, config, ...(wishes.ha && { ha: true }) };
}

export function withScheduler(
  cluster: ClusterDescription,
  scheduler: SchedulerConfig = {},
): ClusterDescription {
  return { ...cluster, config: { ...cluster.config, scheduler } };
}

/** Left on record, leave to delete blocks would also cover the next mishap with the NameNode's folder. */
export function withoutOneOffSettings(cluster: ClusterDescription): ClusterDescription {
  const { discardUnknownBlocks: _, ...hdfs } = cluster.config.hdfs ?? {};
  return { ...cluster, config: mergeConfig({}, { ...cluster.config, hdfs }) };
}

/** Section by section. The result is as it will read back from JSON, so that it compares equal. */
export function mergeConfig(base: Config, changes: Config): Config {
  const merged: Record<string, object> = { ...base };
  for (const [name, section] of Object.entries(changes)) {
    if (Object.keys(section).length > 0) merged[name] = { ...merged[name], ...section };
  }
  return JSON.parse(JSON.stringify(merged));
}
