import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { toArray } from "../../filesystem/test/support.js";
import { DiskVolume } from "../src/data-node/disk-volume.js";
import type { BalanceOptions } from "../src/index.js";
import { planMoves } from "../src/name-node/replication/balance-plan.js";
import { countRacks } from "../src/name-node/replication/placement.js";
import { digest, KiB, MiB, noise, TestCluster } from "./cluster.js";

describe("a plan", () => {
  const anyNode = fc.record({
    rack: fc.constantFrom("a", "b", "c"),
    totalBytes: fc.integer({ min: 500, max: 2000 }),
    freeBytes: fc.integer({ min: 0, max: 500 }),
  });
  const anyRequest = fc.array(anyNode, { minLength: 1, maxLength: 8 }).chain((nodes) =>
    fc.record({
      nodes: fc.constant(nodes),
      blocks: fc.array(
        fc.record({
          length: fc.integer({ min: 1, max: 30 }),
          holdersInService: fc.subarray(nodes, { maxLength: Math.min(3, nodes.length) }),
          isPinned: fc.boolean(),
        }),
        { maxLength: 60, size: "max" },
      ),
      threshold: fc.constantFrom(0.001, 0.02, 0.1),
      movesMax: fc.integer({ min: 1, max: 30 }),
    }),
  );

  test("keeps every block's replicas and racks, fits, never widens the gap, and comes to an end", () => {
    let movesMade = 0;
    const property = fc.property(anyRequest, (request) => {
      for (let rounds = 0, before = Infinity; ; rounds++) {
        const { moves, deviation } = planMoves({ ...request, mayMove: ({ isPinned }) => !isPinned });
        expect(deviation).toBeLessThanOrEqual(before);
        before = deviation;
        if (deviation <= request.threshold) expect(moves).toEqual([]);
        if (moves.length === 0) return;
        expect(rounds).toBeLessThan(500);
        expect(moves.length).toBeLessThanOrEqual(request.movesMax);
        expect(new Set(moves.map(({ block }) => block)).size).toBe(moves.length);
        for (const node of request.nodes) {
          const bytes = moves.reduce((sum, { block, to }) => sum + (to === node ? block.length : 0), 0);
          expect(bytes).toBeLessThanOrEqual(node.freeBytes);
        }
        for (const { block, from, to } of moves) {
          const holders = [...new Set([...block.holdersInService.filter((node) => node !== from), to])];
          expect(block.isPinned).toBe(false);
          expect(holders).toHaveLength(block.holdersInService.length);
          expect(countRacks(holders)).toBeGreaterThanOrEqual(countRacks(block.holdersInService));
          block.holdersInService = holders;
          movesMade++;
        }
      }
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
    expect(movesMade).toBeGreaterThan(200);
  });

  test("brings equal nodes on one rack within any threshold of a block or more", () => {
    const counts = fc.array(fc.nat(40), { minLength: 1, maxLength: 8 });
    const property = fc.property(counts, (counts) => {
      const nodes = counts.map(() => ({ rack: "a", totalBytes: 100, freeBytes: 100 }));
      const blocks = nodes.flatMap((node, at) =>
        Array.from({ length: counts[at]! }, () => ({ length: 1, holdersInService: [node] })),
      );
      const plan = () => planMoves({ nodes, blocks, mayMove: () => true, threshold: 0.0101, movesMax: 1000 });
      while (plan().moves.length > 0) for (const { block, to } of plan().moves) block.holdersInService = [to];
      expect(plan().deviation).toBeLessThanOrEqual(0.0101);
    });
    fc.assert(property, { seed: 5, numRuns: 100 });
  });
});

describe("the balancer", () => {
  const content = noise(12 * 32 * KiB);

  /** Two full nodes on two racks, and then an empty one on each rack. Every disk has 1 MiB. */
  async function setUp() {
    const cluster = await TestCluster.start({ nodes: 0, nameNode: { blockSize: 32 * KiB, replication: 2 } });
    async function addNode(index: number) {
      const node = `node${index}`;
      const volume = new DiskVolume(join(cluster.folder, node));
      vi.spyOn(volume, "space").mockReturnValue({ totalBytes: MiB, freeBytes: MiB });
      cluster.nodes.push(node);
      await cluster.startDataNode(node, { volume });
      return volume;
    }
    for (const index of [0, 1]) await addNode(index);
    await cluster.fs.write("/f", [content]);
    const emptyVolumes = [await addNode(2), await addNode(3)];
    const balance = async (options: BalanceOptions) =>
      (await cluster.during(toArray(cluster.fs.admin.balance(options)))).at(-1)!;
    async function expectSpread() {
      await cluster.until(async () => (await cluster.replicaFiles()).length === 24);
      for (const nodes of await cluster.holders("/f"))
        expect(nodes.map((node) => cluster.rackOf(node)).sort()).toEqual(["/rack0", "/rack1"]);
      expect(await cluster.digestOf("/f")).toBe(digest(content));
    }
    return { cluster, emptyVolumes, balance, expectSpread };
  }

  test("evens the nodes out within its bandwidth, with every block on both racks throughout", async () => {
    const { cluster, balance, expectSpread } = await setUp();
    const balancing = balance({ threshold: 0.01, bytesPerSecond: 16 * KiB });
    await cluster.until(async () => {
      const moved = await cluster.replicaFiles(["node2"]);
      expect(moved.length * 32).toBeLessThanOrEqual((16 * cluster.clock.now()) / 1000);
      for (const nodes of await cluster.holders("/f"))
        expect(new Set(nodes.map((node) => cluster.rackOf(node))).size).toBe(2);
      return moved.length >= 5;
    });
    expect(await balancing).toMatchObject({ outcome: "BALANCED", deviation: 0 });
    await expectSpread();
    for (const node of cluster.nodes) expect(await cluster.replicaFiles([node])).toHaveLength(6);
    expect(await balance({ threshold: 0.01 })).toMatchObject({ outcome: "BALANCED", movedBlocks: 0 });
  });

  test("goes on through a restart of the NameNode", async () => {
    const { cluster, balance, expectSpread } = await setUp();
    const balancing = balance({ threshold: 0.01, bytesPerSecond: 32 * KiB });
    await vi.waitUntil(async () => (await cluster.replicaFiles(["node2"])).length > 0, { timeout: 60_000 });
    await cluster.nameNode!.close();
    await cluster.startNameNode();
    expect(await balancing).toMatchObject({ outcome: "BALANCED" });
    await expectSpread();
  });

  test("costs no replica if a block's other holder dies during its move", async () => {
    const { cluster } = await setUp();
    await cluster.fs.delete("/f");
    await cluster.fs.admin.decommission("node3");
    await cluster.fs.admin.decommission("node2");
    await cluster.fs.write("/slow", [noise(MiB)], { blockSize: 512 * KiB });
    await cluster.fs.admin.recommission("node2");
    for await (const _ of cluster.fs.admin.balance({ threshold: 0.01, bytesPerSecond: 16 * KiB })) break;
    await cluster.kill("node1");
    await cluster.advance(40_000);
    await cluster.untilRepaired();
    expect(await cluster.replicaFiles(["node0", "node2"])).toHaveLength(4);
  });

  test("stops soon after nobody asks any more", async () => {
    const { cluster, expectSpread } = await setUp();
    for await (const _ of cluster.fs.admin.balance({ threshold: 0.01, bytesPerSecond: 16 * KiB })) break;
    await cluster.advance(30_000);
    expect((await cluster.replicaFiles(["node2", "node3"])).length).toBeLessThan(12);
    await expectSpread();
  });

  test("says so when no move helps, or when its copies fail", async () => {
    const { cluster, emptyVolumes, balance, expectSpread } = await setUp();
    for (const volume of emptyVolumes)
      vi.spyOn(volume, "openIncoming").mockRejectedValue(new Error("I/O error."));
    expect(await balance({ threshold: 0.01 })).toMatchObject({ outcome: "FAILING", movedBlocks: 0 });
    await expectSpread();
    await cluster.fs.truncate("/f", 32 * KiB);
    expect(await balance({ threshold: 0.001 })).toMatchObject({ outcome: "STUCK" });
  });

  test("refuses a threshold or a bandwidth that makes no sense", async () => {
    const { balance } = await setUp();
    for (const options of [
      { threshold: 0 },
      { threshold: 10 },
      { threshold: Number.NaN },
      { bytesPerSecond: 1 },
    ])
      await expect(balance(options)).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
  });
});
