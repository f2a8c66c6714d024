import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { eventually, gatedJob, useCluster } from "./support.js";

// Set NATS_OUTAGE_S to try a longer outage against the default expiry times.
const { NATS_OUTAGE_S } = process.env;
const outageMs = 1000 * Number(NATS_OUTAGE_S ?? 6);
const expiry = NATS_OUTAGE_S ? [] : ["-D", "hdfs.deadNodeAfter=2s", "-D", "tracker.deadAfter=2s"];
const cluster = useCluster("--nodes", "3", "-D", "hdfs.replication=2", ...expiry);

const replicas = () =>
  ["node1", "node2", "node3"].flatMap((node) =>
    readdirSync(join(cluster.folder, "data", `datanode-${node}`, "stored")).map((name) => `${node}/${name}`),
  );

test("after NATS is away for several expiry times in mid-job, all rejoin, the job ends and no block moves", async () => {
  cluster.write("data", "x".repeat(20_000));
  await cluster.tusker("fs", "-D", "hdfs.blockSize=1KB", "-put", "data", "/");
  const placed = replicas();
  const job = await gatedJob(cluster);
  const survivors = (await cluster.daemons()).filter(({ role }) => role !== "nats");

  await cluster.kill(({ role }) => role === "nats");
  await setTimeout(outageMs);
  await cluster.tusker("cluster", "up");

  expect(await job.finish()).toMatchObject({ code: 0, stdout: job.expected });
  expect(await cluster.daemons()).toEqual(expect.arrayContaining(survivors));
  await eventually(async () =>
    expect(await cluster.json("fsck", "/")).toMatchObject({ liveNodes: 3, healthy: true }),
  );
  // The job's own files go soon after it.
  await eventually(() => expect(replicas()).toEqual(placed));
});
