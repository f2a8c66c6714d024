import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { toArray } from "../../filesystem/test/support.js";
import { DiskVolume } from "../src/data-node/disk-volume.js";
import { type ClusterOptions, digest, KiB, MiB, noise, TestCluster } from "./cluster.js";

const content = noise(10 * KiB);

async function setUp(options: ClusterOptions = {}) {
  const cluster = await TestCluster.start({ ...options, nameNode: { blockSize: KiB, ...options.nameNode } });
  const onNode0 = cluster.client({ local: { node: "node0" }, writeStallMs: 3_600_000 });
  await onNode0.write("/f", [content]);
  const progress = async () => (await toArray(cluster.fs.dataNodes()))[0]!.decommissioning;
  const untilSafe = () => cluster.until(async () => (await progress())!.safeToStop);
  return { cluster, admin: cluster.fs.admin, onNode0, progress, untilSafe };
}

test.each([1, 3])(
  "with a replication of %i, a node that is safe to stop is needed by no block",
  async (replication) => {
    const { cluster, admin, onNode0, untilSafe } = await setUp({ nameNode: { replication } });
    await admin.decommission("node0");
    await onNode0.write("/new", [content]);
    await untilSafe();
    expect(await cluster.replicaFiles(["node0"])).toHaveLength(10);
    expect(await cluster.replicaFiles(["node1", "node2", "node3"])).toHaveLength(20 * replication);
    await cluster.kill("node0");
    expect(await cluster.digestOf("/f")).toBe(digest(content));
  },
);

test.each([
  ["the journal", 1_000_000],
  ["a checkpoint", 1],
])("%s remembers it, and recommissioning undoes it", async (_, checkpointEdits) => {
  const { cluster, admin, onNode0, progress, untilSafe } = await setUp({ nameNode: { checkpointEdits } });
  await admin.decommission("node0");
  for (let restarts = 0; restarts < 2; restarts++) {
    await cluster.killAll();
    await cluster.startNameNode();
    expect(await progress()).toMatchObject({ safeToStop: false, obstacle: "" });
    await Promise.all(cluster.nodes.map((node) => cluster.startDataNode(node)));
  }
  await untilSafe();
  await admin.recommission("node0");
  expect(await progress()).toBeUndefined();
  await cluster.until(async () => (await cluster.replicaFiles()).length === 30);
  await onNode0.write("/new", [noise(1)]);
  expect((await cluster.holders("/new"))[0]).toContain("node0");
});

test("the operator is told when too few nodes or too little room remain, until that is put right", async () => {
  const { cluster, admin, progress, untilSafe } = await setUp({ nodes: 3 });
  await admin.decommission("node0");
  expect(await progress()).toEqual({
    safeToStop: false,
    blocksLeft: 10,
    obstacle: expect.stringMatching(/^\/f has a replication of 3.*number 2. Add nodes/),
  });
  const volume = new DiskVolume(join(cluster.folder, "node3"));
  const space = vi.spyOn(volume, "space").mockReturnValue({ totalBytes: MiB, freeBytes: 0 });
  await cluster.startDataNode("node3", { volume });
  expect((await progress())!.obstacle).toContain("Too few DataNodes have room for /f");
  space.mockRestore();
  await untilSafe();
});

test("a node is not safe to stop while a block is being written to it", async () => {
  const { cluster, admin, onNode0, progress, untilSafe } = await setUp();
  await cluster.fs.delete("/f");
  async function* source() {
    yield noise(MiB);
    await cluster.until(async () => (await cluster.fs.clusterStatus()).blocks === 1);
    await admin.decommission("node0");
    expect(await progress()).toEqual({ safeToStop: false, blocksLeft: 1, obstacle: "" });
  }
  await onNode0.write("/open", source(), { blockSize: 2 * MiB, replication: 1 });
  await untilSafe();
  expect(await cluster.replicaFiles()).toHaveLength(2);
});

test("a node that died with the last replica of a block is not called safe", async () => {
  const { cluster, admin, progress, untilSafe } = await setUp({ nameNode: { replication: 1 } });
  await cluster.kill("node0");
  await admin.decommission("node0");
  await cluster.untilLive(3);
  expect(await progress()).toMatchObject({
    safeToStop: false,
    obstacle: expect.stringContaining("no good replica"),
  });
  await cluster.startDataNode("node0");
  await untilSafe();
});

test("an unknown node is refused, and a writer is told if no node is left in service", async () => {
  const { cluster, admin } = await setUp({ nodes: 1 });
  await expect(admin.decommission("nodeO")).rejects.toThrow("no DataNode named nodeO");
  await admin.decommission("node0");
  await expect(cluster.fs.write("/f", [noise(1)], { overwrite: true })).rejects.toThrow("Recommission one");
  expect(await cluster.digestOf("/f")).toBe(digest(content));
});
