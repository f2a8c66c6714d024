import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { DiskVolume } from "../src/data-node/disk-volume.js";
import type { DataNodeOptions } from "../src/index.js";
import { digest, flipByte, KiB, noise, TestCluster } from "./cluster.js";

const BLOCKS = 20;
const content = noise(BLOCKS * 32 * KiB);

/** At this rate each replica takes about a second. */
async function setUp(nodes: number) {
  const cluster = await TestCluster.start({ nodes, nameNode: { blockSize: 32 * KiB, replication: nodes } });
  await cluster.fs.write("/f", [content]);
  const volume = new DiskVolume(join(cluster.folder, "node0"));
  const read = vi.spyOn(volume, "read");
  async function restart(options: Partial<DataNodeOptions> = {}) {
    await cluster.kill("node0");
    read.mockClear();
    await cluster.startDataNode("node0", { volume, scanBytesPerSecond: 64 * KiB, ...options });
  }
  const passes = () => cluster.logged.filter(({ text }) => text.includes("finished a pass")).length;
  return { cluster, volume, restart, passes, idsRead: () => read.mock.calls.map(([{ blockId }]) => blockId) };
}

test("damage and loss that no reader meets are found and repaired", async () => {
  const { cluster, restart } = await setUp(2);
  await restart({ scanPeriodMs: 1000, scanBytesPerSecond: 2 ** 30 });
  const [damaged, lost] = await cluster.replicaFiles(["node0"]);
  await flipByte(damaged!, 1000);
  await rm(lost!);
  await cluster.until(async () => (await cluster.replicaFiles(["node0"])).length === BLOCKS);
  await cluster.untilRepaired();
  await cluster.kill("node1");
  expect(await cluster.digestOf("/f")).toBe(digest(content));
});

test("a pass keeps to its rate, goes on after a restart, and is not repeated before its time", async () => {
  const { cluster, restart, passes, idsRead } = await setUp(1);
  await restart();
  await cluster.advance(75_000);
  const before = idsRead();
  expect(before.length).toBeLessThanOrEqual(16);
  expect(passes()).toBe(0);

  await restart();
  await cluster.until(() => passes() === 1);
  expect(idsRead()).not.toContain(before[0]);
  expect(new Set([...before, ...idsRead()]).size).toBe(BLOCKS);

  await restart({ scanPeriodMs: 200_000 });
  await cluster.advance(70_000);
  expect(idsRead()).toEqual([]);
  await cluster.until(() => passes() === 2);
  expect(idsRead()).toHaveLength(BLOCKS);
});

test("a position that can be neither read nor saved does not stop the scan", async () => {
  const { cluster, volume, restart, passes, idsRead } = await setUp(1);
  await writeFile(join(cluster.folder, "node0/scan.json"), '{"startedMs":');
  vi.spyOn(volume, "saveScanPosition").mockRejectedValue(new Error("No space left on device."));
  await restart({ scanPeriodMs: 1000 });
  await cluster.until(() => passes() > 0);
  expect(new Set(idsRead()).size).toBe(BLOCKS);
});

test("a rate of 0 turns the scanner off", async () => {
  const { cluster, restart, idsRead } = await setUp(1);
  await restart({ scanPeriodMs: 1000, scanBytesPerSecond: 0 });
  await cluster.advance(10_000);
  expect(idsRead()).toEqual([]);
});
