import { Gauge, Registry } from "prom-client";
import { allNodes } from "../../hdfs-admin/report.js";
import { allJobs, allQueues, allTrackers } from "../../job/pages.js";
import type { BlockChecker } from "../block-checker.js";
import { ifAnswered, type Masters } from "../masters.js";
import { get, type Route } from "../route.js";
import { dataNodeOf, slotsOf, taskTrackerOf } from "../topology.js";
import { countByState } from "./jobs.js";

/** Queue names are the only labels that users choose, so only the busiest get a series. */
const QUEUE_SERIES_MAX = 100;

const GAUGES = {
  master_up: ["Whether the master answers.", "role"],
  jobs: ["Jobs that run or are in the history.", "state"],
  slots: ["Slots of all TaskTrackers.", "kind"],
  slots_used: ["Slots that hold an attempt.", "kind"],
  tasktrackers: ["TaskTrackers that are up.", "state"],
  queue_slots_used: ["Slots that a queue holds.", "queue", "kind"],
  queue_slots_demanded: ["Slots that a queue holds or could use.", "queue", "kind"],
  queue_slots_share: ["Slots that a queue is due.", "queue", "kind"],
  datanodes: ["DataNodes that the NameNode knows.", "state"],
  hdfs_safe_mode: ["Whether changes must wait."],
  hdfs_capacity_bytes: ["The disks of the live DataNodes."],
  hdfs_used_bytes: ["What replicas take of them."],
  hdfs_free_bytes: ["What is left of them."],
  hdfs_files: ["Files."],
  hdfs_blocks: ["Blocks."],
  hdfs_missing_blocks: ["Blocks with no good replica."],
  hdfs_under_replicated_blocks: ["Blocks with too few good replicas."],
  hdfs_corrupt_replicas: ["Replicas known to be damaged."],
} as const;

type Sample = readonly [name: keyof typeof GAUGES, value: number, ...labels: string[]];

export const METRIC_NAMES = Object.keys(GAUGES).map((name) => `tusker_${name}`);

/** Each scrape has a registry of its own, so nothing is reported that a silent master once said. */
export function metricsRoute(masters: Masters, checker: BlockChecker, own: Registry): Route {
  return get("/metrics", "monitor", async (call) => {
    const [jobs, files, check] = await Promise.all([
      ifAnswered(jobSamples(masters)),
      ifAnswered(hdfsSamples(masters)),
      // Apart, because checking many files can take longer than a scrape, with the NameNode well.
      ifAnswered(checkSamples(checker)),
    ]);
    const registry = registryOf([
      ["master_up", jobs ? 1 : 0, "jobtracker"],
      ["master_up", files ? 1 : 0, "namenode"],
      ...(jobs ?? []),
      ...(files ?? []),
      ...(check ?? []),
    ]);
    return call.text(await Registry.merge([registry, own]).metrics(), 200, {
      "Content-Type": registry.contentType,
    });
  });
}

function registryOf(samples: readonly Sample[]): Registry {
  const registry = new Registry();
  for (const [name, [help, ...labelNames]] of Object.entries(GAUGES)) {
    const own = samples.filter((sample) => sample[0] === name);
    if (own.length === 0) continue;
    const gauge = new Gauge<string>({ name: `tusker_${name}`, help, labelNames, registers: [registry] });
    for (const [, value, ...labels] of own) gauge.labels(...labels).set(value);
  }
  return registry;
}

async function jobSamples({ jobTracker }: Masters): Promise<Sample[]> {
  const [jobs, trackers, queues] = await Promise.all([
    allJobs(jobTracker),
    allTrackers(jobTracker),
    allQueues(jobTracker),
  ]);
  const busiest = queues.sort((a, b) => b.demand - a.demand).slice(0, QUEUE_SERIES_MAX);
  return [
    ...Object.entries(countByState(jobs)).map(
      ([state, count]): Sample => ["jobs", count, state.toLowerCase()],
    ),
    ...Object.entries(slotsOf(trackers)).flatMap(([kind, { used, total }]): Sample[] => [
      ["slots", total, kind],
      ["slots_used", used, kind],
    ]),
    ...tally("tasktrackers", trackers.map(taskTrackerOf), ["healthy", "unhealthy", "blacklisted"]),
    ...busiest.flatMap(({ name, kind, running, demand, share }): Sample[] => [
      ["queue_slots_used", running, name, kind],
      ["queue_slots_demanded", demand, name, kind],
      ...(share === undefined ? [] : [["queue_slots_share", share, name, kind] as const]),
    ]),
  ];
}

async function hdfsSamples({ hdfs }: Masters): Promise<Sample[]> {
  const [{ safeMode, blocks, space }, nodes] = await Promise.all([hdfs.clusterStatus(), allNodes(hdfs)]);
  return [
    ...tally("datanodes", nodes.map(dataNodeOf), [
      "live",
      "awaited",
      "dead",
      "decommissioning",
      "decommissioned",
    ]),
    ["hdfs_safe_mode", safeMode ? 1 : 0],
    ["hdfs_capacity_bytes", space!.totalBytes],
    ["hdfs_used_bytes", space!.usedBytes],
    ["hdfs_free_bytes", space!.freeBytes],
    ["hdfs_blocks", blocks],
  ];
}

async function checkSamples(checker: BlockChecker): Promise<Sample[]> {
  const { check } = await checker.health();
  if (!check) return [];
  return [
    ["hdfs_files", check.files],
    ["hdfs_missing_blocks", check.missingBlocks],
    ["hdfs_under_replicated_blocks", check.underReplicatedBlocks],
    ["hdfs_corrupt_replicas", check.corruptReplicas],
  ];
}

function tally<State extends string>(
  name: Sample[0],
  nodes: readonly { state: State }[],
  states: readonly State[],
): Sample[] {
  return states.map((state) => [name, nodes.filter((node) => node.state === state).length, state]);
}
