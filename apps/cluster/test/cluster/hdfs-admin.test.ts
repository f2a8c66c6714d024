import { expect, onTestFinished, test } from "vitest";
import { digest, eventually, useCluster } from "./support.js";

const cluster = useCluster(
  ...["--nodes", "2", "--racks", "1"],
  ...["dfs.blocksize=64KB", "dfs.replication=1", "dfs.datanode.scan.period.hours=1"].flatMap((pair) => [
    "-D",
    pair,
  ]),
);
const { tusker, attempt, json } = cluster;
const content = Buffer.alloc(8 * 64 * 1024, "tusker");

test("nodes are emptied for stopping, put back, and evened out", async () => {
  cluster.write("data", content);
  await tusker("fs", "-put", "data", "/data");
  expect(await tusker("hdfs", "decommission", "node1")).toBe("node1: decommissioned, safe to stop\n");
  // Twice, so that node2 is the fuller even if chance had put all of /data on node1.
  for (const path of ["/more", "/most"]) await tusker("fs", "-put", "data", path);
  expect(await tusker("hdfs", "report")).toMatch(
    /^node1 +\/rack1 +live .* safe to stop\nnode2 .* in service$/m,
  );

  const last = await attempt("hdfs", "decommission", "node2");
  expect(last).toMatchObject({ code: 1, stdout: expect.stringContaining("Do not stop it. /data has a") });
  expect(await tusker("hdfs", "recommission", "node1", "node2")).toBe(
    "node1: in service\nnode2: in service\n",
  );

  const balancing = await json("hdfs", "balance", "--threshold", "0.000001", "--bandwidth", "50MB");
  expect(balancing).toMatchObject({ outcome: "BALANCED" });
  expect(balancing.movedBlocks).toBeGreaterThan(0);
  expect(await cluster.digestOf("/more")).toBe(digest(content));
});

test("recover-lease frees the file of a writer that was killed", async () => {
  const { child } = cluster.start("fs", "-appendToFile", "-", "/log");
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdin.write(content.subarray(0, 100_000));
  await eventually(async () => expect(await tusker("fs", "-stat", "%b", "/log")).toBe("65536\n"));
  child.kill("SIGKILL");
  expect(await json("hdfs", "recover-lease", "/log")).toEqual({ path: "/log", wasOpen: true, size: 65536 });
});

test.each([
  [["decommission", "node1", "nodeX"], "no DataNode named nodeX"],
  [["balance", "--threshold", "0"], "--threshold takes a number"],
  [["balance", "--bandwidth", "fast"], "--bandwidth takes a size"],
])("a wrong call is explained: %j", async (args, reason) => {
  expect(await attempt("hdfs", ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
});
