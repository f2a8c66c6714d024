import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { digest, eventually, useCluster } from "./support.js";

const cluster = useCluster("--nodes", "4", "--racks", "2", "-D", "hdfs.deadNodeAfter=2s");
const { tusker, attempt } = cluster;

// One block, far larger than what a pipe and a stream's window hold, so that a kill falls within it.
const bytes = randomBytes(24_000_000);
cluster.write("data", bytes);

const NODES = ["node1", "node2", "node3", "node4"];
const killDataNodes = (...nodes: string[]) =>
  cluster.kill(({ role, node }) => role === "datanode" && nodes.includes(node));

function replicas(state: "stored" | "incoming") {
  return NODES.flatMap((node) => {
    const folder = join(cluster.folder, "data", `datanode-${node}`, state);
    return readdirSync(folder).map((name) => ({ node, file: join(folder, name) }));
  });
}

async function expectRecovery(liveNodes: number) {
  expect(await cluster.digestOf("/data")).toBe(digest(bytes));
  await eventually(async () =>
    expect(await cluster.json("fsck", "/")).toMatchObject({ liveNodes, replicas: 3, corruptReplicas: 0 }),
  );
}

beforeEach(async () => {
  await tusker("cluster", "up");
  await tusker("fs", "-rm", "-f", "/*data*");
  await eventually(() => expect([...replicas("stored"), ...replicas("incoming")]).toEqual([]));
});

test("a write outlasts a DataNode that is killed in the middle of it", async () => {
  const { child, result } = cluster.start("fs", "-put", "-", "/data");
  await new Promise((written) => child.stdin.write(bytes.subarray(0, 12_000_000), written));
  await killDataNodes(await eventually(() => replicas("incoming")[0]!.node));
  child.stdin.end(bytes.subarray(12_000_000));
  expect(await result()).toMatchObject({ code: 0, stderr: "" });
  await expectRecovery(3);
});

test("a read outlasts the DataNode that it was reading from", async () => {
  await tusker("fs", "-D", "hdfs.replication=1", "-put", "data", "/");
  const [{ node: source }] = replicas("stored") as [{ node: string; file: string }];
  const { child, result } = cluster.start("fs", "-cat", "/data");
  await once(child.stdout, "readable");
  await tusker("fs", "-setrep", "-w", "3", "/data");
  await killDataNodes(source);
  expect(digest((await result()).bytes)).toBe(digest(bytes));
  await expectRecovery(3);
});

test("the replicas of a DataNode that is killed at rest are made again", async () => {
  await tusker("fs", "-put", "data", "/");
  await killDataNodes(replicas("stored")[0]!.node);
  await expectRecovery(3);
});

test("bytes changed on disk are never read, and are put right", async () => {
  await tusker("fs", "-put", "data", "/");
  const [good, ...damaged] = replicas("stored");
  const intact = readFileSync(good!.file);
  for (const { file } of damaged) writeFileSync(file, Buffer.from(intact).fill(0, 5_000_000, 5_000_100));
  // Damage is found by reading, and a reader picks its replica at random.
  await eventually(async () => {
    expect.soft(await cluster.digestOf("/data")).toBe(digest(bytes));
    expect(replicas("stored").map(({ file }) => readFileSync(file).equals(intact))).toEqual([
      true,
      true,
      true,
    ]);
  });
  await expectRecovery(4);
});

test("fsck names a file whose only replica is gone, and the remedy", async () => {
  await tusker("fs", "-D", "hdfs.replication=1", "-put", "data", "/");
  await killDataNodes(replicas("stored")[0]!.node);
  const named = expect.stringMatching(
    /^\/data: 1 of 1 blocks have no good replica\. Start the DataNodes.*is CORRUPT\n$/s,
  );
  await eventually(async () => expect(await attempt("fsck", "/")).toMatchObject({ code: 1, stdout: named }));
});

test("every acknowledged file is there after every daemon is killed", async () => {
  await tusker("fs", "-put", "data", "/");
  await tusker("fs", "-touchz", "/no-data");
  await cluster.kill(() => true);
  await tusker("cluster", "up");
  expect(await tusker("fs", "-ls", "-C", "/*data")).toBe("/data\n/no-data\n");
  await expectRecovery(4);
});

test("up explains an emptied NameNode folder, and no block is deleted", async () => {
  await tusker("fs", "-put", "data", "/");
  await tusker("cluster", "down");
  const names = join(cluster.folder, "data", "namenode");
  renameSync(names, `${names}.kept`);
  expect(await attempt("cluster", "up")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/The datanode-node\d did not start.*NameNode.*left running/s),
  });
  await tusker("cluster", "down");
  rmSync(names, { recursive: true });
  renameSync(`${names}.kept`, names);
  await tusker("cluster", "up");
  await expectRecovery(4);
});

test("leave to go on from an older NameNode folder holds for one start", async () => {
  const names = join(cluster.folder, "data", "namenode");
  async function writeAndGoBack() {
    await tusker("fs", "-put", "data", "/");
    await tusker("cluster", "down");
    rmSync(names, { recursive: true });
    cpSync(`${names}.older`, names, { recursive: true });
  }
  cpSync(names, `${names}.older`, { recursive: true });
  await writeAndGoBack();
  await tusker("cluster", "up", "-D", "hdfs.discardUnknownBlocks=true");
  await writeAndGoBack();
  expect(await attempt("cluster", "up")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("older copy"),
  });
});
