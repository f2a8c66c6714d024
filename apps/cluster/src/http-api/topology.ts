import type { NodeReport } from "@tusker/hdfs/client";
import type { TrackerInfo } from "@tusker/mapreduce-core";
import type { DataNode, Node, Racks, Slots, TaskTracker } from "./types.js";

const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Joins what the two masters know of each node. */
export function racksOf(trackers: readonly TrackerInfo[], reports: readonly NodeReport[]): Racks["racks"] {
  const taskTrackers = new Map(trackers.map((tracker) => [tracker.node, taskTrackerOf(tracker)]));
  const dataNodes = new Map(reports.map((report) => [report.node, dataNodeOf(report)]));
  const places = new Map([...reports, ...trackers].map(({ node, rack }) => [node, rack]));
  const racks = new Map([...places.values()].sort(inNaturalOrder).map((rack) => [rack, [] as Node[]]));
  for (const node of [...places.keys()].sort(inNaturalOrder)) {
    const [taskTracker = null, dataNode = null] = [taskTrackers.get(node), dataNodes.get(node)];
    racks.get(places.get(node)!)!.push({ node, taskTracker, dataNode });
  }
  return Array.from(racks, ([rack, nodes]) => ({ rack, nodes }));
}

export function slotsOf(trackers: readonly TrackerInfo[]): Slots {
  const sum = (field: "mapSlots" | "reduceSlots" | "runningMaps" | "runningReduces"): number =>
    trackers.reduce((total, tracker) => total + (tracker[field] ?? 0), 0);
  return {
    map: { used: sum("runningMaps"), total: sum("mapSlots") },
    reduce: { used: sum("runningReduces"), total: sum("reduceSlots") },
  };
}

export function taskTrackerOf(tracker: TrackerInfo): TaskTracker {
  const { unhealthy, blacklisted } = tracker;
  const state = unhealthy ? "unhealthy" : blacklisted ? "blacklisted" : "healthy";
  return { state, reason: unhealthy ?? blacklisted ?? "", slots: slotsOf([tracker]) };
}

export function dataNodeOf(report: NodeReport): DataNode {
  const reason = report.refusal || (report.decommissioning?.obstacle ?? "");
  return { state: dataNodeState(report), reason, space: report.space! };
}

function dataNodeState({ state, decommissioning }: NodeReport): DataNode["state"] {
  if (decommissioning?.safeToStop) return "decommissioned";
  if (state !== "LIVE") return state === "DEAD" ? "dead" : "awaited";
  return decommissioning ? "decommissioning" : "live";
}
