import { readFile, rm, truncate } from "node:fs/promises";
import { join } from "node:path";
import { MemoryStreams } from "@tusker/rpc";
import { HttpStreams } from "@tusker/rpc/http";
import { describe, expect, test, vi } from "vitest";
import { toArray } from "../../filesystem/test/support.js";
import { gate } from "../../rpc/test/support.js";
import { DiskVolume } from "../src/data-node/disk-volume.js";
import { FRAME_BYTES } from "../src/transfer/frames.js";
import { digest, flipByte, KiB, MiB, noise, TestCluster } from "./cluster.js";

const content = noise(12 * MiB);
const right = digest(content);
const never = new Promise<never>(() => {});

/** `content` as a writer's source, which stops for `interruption` after `atMiB`. */
async function* interrupted(atMiB: number, interruption: () => Promise<unknown>) {
  yield content.subarray(0, atMiB * MiB);
  await interruption();
  yield content.subarray(atMiB * MiB);
}

/** Restarts a DataNode on a disk whose behaviour the test can change. */
async function withOwnDisk(cluster: TestCluster, node: string) {
  const volume = new DiskVolume(join(cluster.folder, node));
  await cluster.kill(node);
  await cluster.startDataNode(node, { volume });
  return volume;
}

/** Repaired, with no leftovers, and every replica on disk is the same. */
async function expectWhole(cluster: TestCluster, nodes = cluster.nodes) {
  await cluster.untilLive(nodes.length);
  await cluster.untilRepaired();
  await cluster.until(async () => (await cluster.replicaFiles(nodes)).length === 3);
  const replicas = await Promise.all((await cluster.replicaFiles(nodes)).map((path) => readFile(path)));
  expect(new Set(replicas.map(digest)).size).toBe(1);
  expect(await cluster.digestOf("/f")).toBe(right);
}

describe.each([
  ["in memory", () => new MemoryStreams()],
  ["over HTTP", () => new HttpStreams({ token: "test" })],
])("a DataNode that dies, %s", (_, newStreams) => {
  // With three nodes on two racks, a writer on node1 fills a pipeline that starts there.
  test.each(["node0", "node1", "node2"])("in mid-write, as %s, loses nothing", async (victim) => {
    const cluster = await TestCluster.start({ nodes: 3, streams: newStreams() });
    await cluster.client({ local: { node: "node1" } }).write(
      "/f",
      interrupted(10, () => cluster.kill(victim)),
    );
    expect(await cluster.digestOf("/f")).toBe(right);
    await cluster.startDataNode(victim);
    await expectWhole(cluster);
  });

  test("early in a write is replaced, so the block has all its replicas at once", async () => {
    const cluster = await TestCluster.start({ streams: newStreams() });
    await cluster.client({ local: { node: "node1" } }).write(
      "/f",
      interrupted(1, () => cluster.kill("node1")),
    );
    expect((await cluster.holders("/f"))[0]!.sort()).toEqual(["node0", "node2", "node3"]);
    expect(await cluster.digestOf("/f")).toBe(right);
  });

  test("in mid-read hands the reader to another, and its replica is made again", async () => {
    const cluster = await TestCluster.start({ streams: newStreams() });
    const fs = cluster.client({ local: { node: "node1" } });
    await fs.write("/f", [content]);
    const chunks = [];
    for await (const chunk of fs.read("/f")) if (chunks.push(chunk) === 2) await cluster.kill("node1");
    expect(digest(Buffer.concat(chunks))).toBe(right);
    await expectWhole(cluster, ["node0", "node2", "node3"]);
  });
});

describe("a DataNode", () => {
  test("that dies at rest has its blocks copied, and the surplus goes when it returns", async () => {
    const cluster = await TestCluster.start({ nameNode: { blockSize: KiB } });
    await cluster.fs.write("/f", [noise(40 * KiB)]);
    await cluster.kill("node0");
    await cluster.untilLive(3);
    await cluster.untilRepaired();
    expect(await cluster.replicaFiles(["node1", "node2", "node3"])).toHaveLength(120);

    await cluster.startDataNode("node0");
    await cluster.untilRepaired();
    await cluster.until(async () => (await cluster.replicaFiles()).length === 120);
    for (const nodes of await cluster.holders("/f"))
      expect(new Set(nodes.map((node) => cluster.rackOf(node))).size).toBe(2);
    expect(await cluster.digestOf("/f")).toBe(digest(noise(40 * KiB)));
  });

  test("that comes back with an empty disk is filled again", async () => {
    const cluster = await TestCluster.start({ nodes: 3 });
    await cluster.fs.write("/f", [content]);
    await cluster.kill("node0");
    await rm(join(cluster.folder, "node0"), { recursive: true });
    await cluster.startDataNode("node0");
    await expectWhole(cluster);
  });

  test.each(["node0", "node1", "node2"])("that hangs in a sync, as %s, is the one left out", async (hung) => {
    const cluster = await TestCluster.start({ nodes: 3 });
    const others = cluster.nodes.filter((node) => node !== hung);
    vi.spyOn(await withOwnDisk(cluster, hung), "syncMoves").mockReturnValueOnce(never);
    const writing = cluster.client({ local: { node: "node1" } }).write("/f", [content]);
    await vi.waitUntil(async () => (await cluster.replicaFiles()).length === 3, { timeout: 60_000 });
    const exchange = vi.spyOn(cluster.streams, "exchange");
    await cluster.during(writing);
    const resumed = Buffer.from(exchange.mock.calls[0]![1]).toString();
    expect(cluster.nodes.filter((node) => resumed.includes(node))).toEqual(others);
    await expectWhole(cluster);
  });

  test("that hangs in a read is given up on", async () => {
    const cluster = await TestCluster.start({ nodes: 3 });
    await cluster.fs.write("/f", [content]);
    vi.spyOn(await withOwnDisk(cluster, "node1"), "read").mockReturnValue({
      [Symbol.asyncIterator]: () => ({ next: () => never }),
    });
    expect(await cluster.during(cluster.digestOf("/f", cluster.client({ local: { node: "node1" } })))).toBe(
      right,
    );
  });

  test("whose disk is full is passed over, and when all are, the writer is told", async () => {
    const cluster = await TestCluster.start({ nodes: 2 });
    const failing = await withOwnDisk(cluster, "node0");
    vi.spyOn(failing, "openIncoming").mockRejectedValue(new Error("No space left on device."));
    await cluster.fs.write("/f", [noise(10)]);
    expect(await cluster.holders("/f")).toEqual([["node1"]]);

    const full = { totalBytes: MiB, freeBytes: 0 };
    vi.spyOn(await withOwnDisk(cluster, "node1"), "space").mockReturnValue(full);
    await cluster.advance(4000);
    await expect(cluster.fs.write("/g", [noise(10)])).rejects.toThrow(/\/g.*node0: No space left/);
    vi.spyOn(failing, "space").mockReturnValue(full);
    await cluster.advance(4000);
    await expect(cluster.fs.write("/h", [noise(10)])).rejects.toThrow("no DataNode has room");
  });

  test.each(["write", "sync"])("whose first %s fails in the background stores no replica", async (call) => {
    const cluster = await TestCluster.start({ nodes: 2 });
    const volume = await withOwnDisk(cluster, "node1");
    vi.spyOn(volume, "openIncoming").mockImplementation(async (key) => {
      const file = await DiskVolume.prototype.openIncoming.call(volume, key);
      vi.spyOn(file, call as "write" | "sync").mockRejectedValueOnce(new Error("I/O error."));
      return file;
    });
    await cluster.fs.write("/f", [content]);
    expect(await cluster.replicaFiles(["node1"])).toEqual([]);
    expect(await cluster.digestOf("/f")).toBe(right);
  });

  test("acknowledges a block only after syncing its bytes and then its name", async () => {
    const cluster = await TestCluster.start({ nodes: 2 });
    const volume = await withOwnDisk(cluster, "node1");
    const steps: string[] = [];
    const step = async (name: string) => {
      await cluster.advance(1000);
      steps.push(name);
    };
    vi.spyOn(volume, "openIncoming").mockImplementation(async (key) => ({
      ...(await DiskVolume.prototype.openIncoming.call(volume, key)),
      sync: () => step("bytes"),
    }));
    vi.spyOn(volume, "syncMoves").mockImplementation(() => step("name"));
    for (const node of cluster.nodes) {
      await cluster.client({ local: { node } }).write(`/${node}`, [noise(10)]);
      expect(steps.splice(0)).toEqual(["bytes", "name"]);
    }
  });

  test("started twice under one name leaves the later in charge", async () => {
    const cluster = await TestCluster.start({ nodes: 1 });
    await cluster.startDataNode("node0", { folder: join(cluster.folder, "twin") });
    await cluster.advance(10_000);
    await cluster.fs.write("/f", [noise(10)]);
    expect(await cluster.replicaFiles(["twin"])).toHaveLength(1);
    expect(
      cluster.logged.filter(({ text }) => text.includes("Another DataNode is running as node0")),
    ).toHaveLength(1);
  });
});

describe("a replica", () => {
  test.each<[string, (path: string) => Promise<void>]>([
    ["with a changed byte", (path) => flipByte(path, 5 * MiB)],
    ["with a changed checksum", (path) => flipByte(path, 0)],
    ["cut short between frames", (path) => truncate(path, 2 * FRAME_BYTES)],
    ["emptied", (path) => truncate(path, 0)],
    ["deleted", (path) => rm(path)],
  ])("%s is never served, and is replaced", async (_, damage) => {
    const cluster = await TestCluster.start({ nodes: 3 });
    await cluster.fs.write("/f", [content]);
    const [path] = await cluster.replicaFiles(["node1"]);
    const whole = digest(await readFile(path!));
    await damage(path!);
    const fs = cluster.client({ local: { node: "node1", dataFolder: join(cluster.folder, "node1") } });
    expect(await cluster.digestOf("/f", fs)).toBe(right);
    await cluster.until(async () => (await readFile(path!).then(digest, () => "")) === whole);
    await expectWhole(cluster);
  });

  test("that is damaged is kept while it is needed, and read where it is good", async () => {
    const cluster = await TestCluster.start({ nodes: 2 });
    await cluster.fs.write("/f", [content], { replication: 2 });
    const [first, second] = await cluster.replicaFiles();
    await flipByte(first!, MiB);
    await flipByte(second!, 8 * MiB);
    const fs = cluster.client({ local: { node: "node0" } });
    expect(await cluster.digestOf("/f", fs)).toBe(right);
    await cluster.until(async () => (await toArray(fs.fsck("/f")))[0]!.corruptReplicas === 2);
    await cluster.advance(60_000);
    expect(await cluster.digestOf("/f", fs)).toBe(right);

    await flipByte(second!, MiB);
    await expect(cluster.digestOf("/f")).rejects.toThrow(/^\/f: no good replica.*checksum/);
  });

  test("is added or dropped when a file's replication changes", async () => {
    const cluster = await TestCluster.start();
    await cluster.fs.write("/f", [noise(KiB)]);
    for (const replication of [1, 4, 2]) {
      await cluster.fs.setAttributes("/f", { replication });
      await cluster.untilRepaired();
      await cluster.advance(10_000);
      expect(await cluster.replicaFiles()).toHaveLength(replication);
    }
    expect(await cluster.digestOf("/f")).toBe(digest(noise(KiB)));
  });

  test("moves to a second rack once there is one", async () => {
    const cluster = await TestCluster.start({ nodes: 3, racks: 1 });
    await cluster.fs.write("/f", [noise(KiB)]);
    await cluster.startDataNode("far", { rack: "/far" });
    await cluster.until(async () => (await cluster.holders("/f"))[0]!.includes("far"));
    await cluster.untilRepaired();
    expect((await cluster.holders("/f"))[0]).toContain("far");
  });
});

describe("a writer", () => {
  test("keeps others out for as long as it lives, however slow it is", async () => {
    const cluster = await TestCluster.start();
    const source = interrupted(1, async () => {
      await cluster.until(async () => (await cluster.replicaFiles(cluster.nodes, "incoming")).length === 3);
      await cluster.advance(200_000);
      await expect(cluster.fs.append("/f", [])).rejects.toMatchObject({ code: "FILE_BUSY" });
      await expect(cluster.fs.truncate("/f", 0)).rejects.toMatchObject({ code: "FILE_BUSY" });
      await cluster.fs.rename("/f", "/moved");
    });
    await cluster.client({ writeStallMs: 3_600_000 }).write("/f", source);
    expect(await cluster.digestOf("/moved")).toBe(right);
  });

  test("that dies loses its lease, and its file keeps what was acknowledged", async () => {
    const cluster = await TestCluster.start();
    await cluster.fs.write("/f", [noise(100)]);
    const hasWritten = gate();
    const source = interrupted(1, () => {
      hasWritten.open();
      return never;
    });
    // On a clock that never moves, it renews nothing.
    void cluster
      .client({ clock: { now: () => 0, after: () => () => {} } })
      .append("/f", source)
      .catch(() => {});
    await hasWritten.opened;
    await cluster.until(async () => !(await toArray(cluster.fs.fsck("/f")))[0]!.open);
    await cluster.until(async () => (await cluster.replicaFiles(cluster.nodes, "incoming")).length === 0);
    await cluster.fs.append("/f", [noise(5, 1)]);
    expect(await cluster.digestOf("/f")).toBe(digest(Buffer.concat([noise(100), noise(5, 1)])));
  });

  test("whose file is replaced fails, and leaves the new one alone", async () => {
    const cluster = await TestCluster.start();
    const source = interrupted(1, () => cluster.fs.write("/f", [noise(10)], { overwrite: true }));
    await expect(cluster.fs.write("/f", source)).rejects.toMatchObject({ code: "LEASE_LOST" });
    expect(await cluster.digestOf("/f")).toBe(digest(noise(10)));
    await cluster.until(async () => (await cluster.replicaFiles()).length === 3);
  });

  test("whose only DataNode dies is told so", async () => {
    const cluster = await TestCluster.start({ nodes: 1 });
    const source = interrupted(10, () => cluster.kill("node0"));
    await expect(cluster.fs.write("/f", source)).rejects.toMatchObject({ code: "BLOCK_UNWRITABLE" });
  });
});

describe("no block is copied", () => {
  async function setUp() {
    const cluster = await TestCluster.start({ nodes: 6, nameNode: { blockSize: KiB } });
    await cluster.fs.write("/f", [noise(20 * KiB)]);
    const exchange = vi.spyOn(cluster.streams, "exchange");
    async function expectUndisturbed() {
      await cluster.advance(60_000);
      expect((await cluster.fs.clusterStatus()).liveNodes).toBe(6);
      await cluster.untilRepaired();
      expect(exchange).not.toHaveBeenCalled();
    }
    return { cluster, expectUndisturbed };
  }

  test("after an outage of the transport, though the nodes come back one by one", async () => {
    const { cluster, expectUndisturbed } = await setUp();
    for (const name of ["namenode", ...cluster.nodes]) cluster.cutOff.add(name);
    await cluster.advance(60_000);
    for (const name of cluster.cutOff) {
      cluster.cutOff.delete(name);
      await cluster.advance(2000);
    }
    await expectUndisturbed();
    expect(cluster.logged.filter(({ text }) => text.includes("counts as dead"))).toEqual([]);
  });

  test("after all nodes were cut off from a NameNode whose own transport worked", async () => {
    const { cluster, expectUndisturbed } = await setUp();
    for (const node of cluster.nodes) cluster.cutOff.add(node);
    await cluster.advance(60_000);
    expect((await cluster.fs.clusterStatus()).liveNodes).toBe(0);
    for (const node of cluster.nodes) {
      cluster.cutOff.delete(node);
      await cluster.advance(2000);
    }
    await expectUndisturbed();
  });

  test("after the whole machine stood still", async () => {
    const { cluster, expectUndisturbed } = await setUp();
    const now = cluster.clock.now.bind(cluster.clock);
    vi.spyOn(cluster.clock, "now").mockImplementation(() => now() + 600_000);
    await expectUndisturbed();
  });

  test("when a DataNode restarts, or the whole cluster does", async () => {
    const { cluster, expectUndisturbed } = await setUp();
    await cluster.kill("node0");
    await cluster.advance(8000);
    await cluster.startDataNode("node0");
    await cluster.killAll();
    await cluster.startNameNode();
    for (const node of cluster.nodes) {
      await cluster.startDataNode(node);
      await cluster.advance(2000);
    }
    await expectUndisturbed();
  });
});
