import { allNodes } from "../../hdfs-admin/report.js";
import { allQueues, allTrackers } from "../../job/pages.js";
import type { BlockChecker } from "../block-checker.js";
import { ifAnswered, type Masters } from "../masters.js";
import { get, type Route } from "../route.js";
import { racksOf, slotsOf } from "../topology.js";
import type { Queues, Racks, Readiness } from "../types.js";

export function clusterRoutes(masters: Masters, checker: BlockChecker): Route[] {
  return [
    get("/api/queues", "view", () => queuesOf(masters)),
    get("/api/nodes", "view", () => nodesOf(masters)),
    get("/api/hdfs", "view", () => checker.health()),
    get("/health/live", "monitor", () => ({ live: true })),
    get("/health/ready", "monitor", async (call) => {
      const problems = await problemsOf(masters);
      const readiness: Readiness = { ready: problems.length === 0, problems };
      return call.json(readiness, readiness.ready ? 200 : 503);
    }),
  ];
}

async function queuesOf({ jobTracker }: Masters): Promise<Queues> {
  const [queues, trackers] = await Promise.all([allQueues(jobTracker), allTrackers(jobTracker)]);
  return {
    slots: slotsOf(trackers),
    queues: queues.map(({ parent = null, share = null, guarantee = null, ceiling = null, ...use }) => ({
      ...use,
      parent,
      share,
      guarantee,
      ceiling,
    })),
  };
}

async function nodesOf({ jobTracker, hdfs }: Masters): Promise<Racks> {
  const [trackers, reports] = await Promise.all([
    ifAnswered(allTrackers(jobTracker)),
    ifAnswered(allNodes(hdfs)),
  ]);
  return {
    racks: racksOf(trackers ?? [], reports ?? []),
    unanswered: [...(trackers ? [] : ["jobtracker" as const]), ...(reports ? [] : ["namenode" as const])],
  };
}

/** Whatever would keep a job from running. */
async function problemsOf({ jobTracker, hdfs }: Masters): Promise<string[]> {
  const [trackers, status] = await Promise.all([
    ifAnswered(allTrackers(jobTracker)),
    ifAnswered(hdfs.clusterStatus()),
  ]);
  return [
    !trackers && "No JobTracker answers.",
    trackers?.every(({ unhealthy, blacklisted }) => unhealthy || blacklisted) &&
      "No TaskTracker takes tasks.",
    !status && "No NameNode answers.",
    status?.safeMode,
    status?.liveNodes === 0 && "No DataNode is live.",
  ].flatMap((problem) => problem || []);
}
