import { cp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { FileJournal, MemoryJournal } from "@tusker/rpc";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { toArray } from "../../filesystem/test/support.js";
import { gate } from "../../rpc/test/support.js";
import { type HdfsFileSystem, startSecondaryNameNode } from "../src/index.js";
import { digest, KiB, MiB, noise, TestCluster } from "./cluster.js";

/** Makes every kind of edit. */
async function populate(fs: HdfsFileSystem) {
  await fs.makeDirectory("/empty/\ufeff日本", 0o700);
  await fs.write("/a/many", [noise(5 * KiB)], { blockSize: KiB });
  await fs.write("/a/b/none", []);
  await fs.write("/a/replaced", [noise(10)]);
  await fs.write("/a/replaced", [noise(20, 1)], { overwrite: true, replication: 2 });
  await fs.append("/a/replaced", [noise(5, 2)]);
  await fs.truncate("/a/many", 3000);
  await fs.write("/gone/f", [noise(10)]);
  await fs.delete("/gone", { recursive: true });
  await fs.rename("/a/b", "/b");
  await fs.setAttributes("/a", { owner: "alice", group: "data", mode: 0o750, modifiedMs: -5, accessedMs: 7 });
}

async function describeTree(cluster: TestCluster, path = "/"): Promise<unknown> {
  const status = await cluster.fs.stat(path);
  if (!status!.isDirectory) return [status, await cluster.digestOf(path)];
  const children = await toArray(cluster.fs.list(path));
  return [status, await Promise.all(children.map(({ path }) => describeTree(cluster, path)))];
}

describe("after every daemon has stopped", () => {
  test.each([
    ["the journal", 1_000_000],
    ["a checkpoint", 1],
  ])("%s brings everything back, with no wait", async (_, checkpointEdits) => {
    const cluster = await TestCluster.start({ nameNode: { checkpointEdits } });
    await cluster.advance(1000);
    await populate(cluster.fs);
    const before = await describeTree(cluster);
    // The first restart makes the checkpoint and the second reads it. The clock stands still throughout.
    for (let restarts = 0; restarts < 2; restarts++) {
      await cluster.killAll();
      await cluster.startAll();
      expect(await describeTree(cluster)).toEqual(before);
    }
    await cluster.fs.write("/new", [noise(10)]);
    expect(await cluster.fs.clusterStatus()).toMatchObject({ safeMode: "", liveNodes: 4, blocks: 5 });
  });

  test("calls wait in safe mode until the blocks are found, not for every node", async () => {
    const cluster = await TestCluster.start({ nodes: 2 });
    await cluster.fs.write("/f", [noise(10)]);
    await cluster.killAll();
    await cluster.startNameNode();
    expect((await cluster.fs.clusterStatus()).safeMode).toContain("waiting to hear from 2 DataNodes");
    expect(await cluster.fs.stat("/f")).toMatchObject({ size: 10 });
    const waiting = Promise.all([cluster.digestOf("/f"), cluster.fs.makeDirectory("/d")]);
    await cluster.advance(6000);
    expect(await cluster.fs.stat("/d")).toBeUndefined();
    await cluster.startDataNode("node1");
    expect(await waiting).toContain(digest(noise(10)));
  });

  test.each(["its file is gone", "its node never returns"])(
    "a block is missing when %s: the file and the remedy are named, and the rest works",
    async (fault) => {
      const cluster = await TestCluster.start({ nodes: 2, nameNode: { replication: 1 } });
      await cluster.client({ local: { node: "node0" } }).write("/lost", [noise(10)]);
      await cluster.killAll();
      if (fault === "its file is gone") {
        await rm((await cluster.replicaFiles())[0]!);
        await cluster.startAll();
      } else {
        await cluster.startNameNode();
        await cluster.startDataNode("node1");
        await cluster.until(async () => (await cluster.fs.clusterStatus()).safeMode === "");
      }
      await cluster.fs.write("/other", [noise(10)]);
      expect(cluster.logged).toContainEqual({
        level: "error",
        text: expect.stringMatching(/delete the files.*\/lost/),
      });
      await expect(cluster.digestOf("/lost")).rejects.toThrow(/^\/lost: no good replica.*delete the file/);
      expect(await toArray(cluster.fs.fsck("/lost"))).toMatchObject([{ path: "/lost", missingBlocks: 1 }]);
      await cluster.fs.delete("/lost");
      await cluster.untilRepaired();
    },
  );
});

describe("a NameNode on the wrong folder deletes no block", () => {
  async function setUp() {
    const cluster = await TestCluster.start({ nodes: 2, nameNode: { replication: 1 } });
    const [folder, older, newest] = ["namenode", "older", "newest"].map((name) =>
      join(cluster.folder, name),
    ) as [string, string, string];
    await cluster.client({ local: { node: "node0" } }).write("/old", [noise(10)]);
    await cp(folder, older, { recursive: true });
    await cluster.client({ local: { node: "node1" } }).write("/new", [noise(10, 1)]);
    await cluster.advance(1000);
    await cluster.killAll();
    await rename(folder, newest);
    const replicas = await cluster.replicaFiles();
    async function expectRecovery() {
      await cluster.advance(120_000);
      expect(await cluster.replicaFiles()).toEqual(replicas);
      await cluster.killAll();
      await rm(folder, { recursive: true });
      await rename(newest, folder);
      await cluster.startAll();
      expect(await cluster.digestOf("/new")).toBe(digest(noise(10, 1)));
    }
    return { cluster, expectRecovery, putOlderBack: () => rename(older, folder) };
  }

  test("if it was emptied, and says so", async () => {
    const { cluster, expectRecovery } = await setUp();
    await cluster.startNameNode();
    const explanation = /folder was emptied.*No block has been deleted.*Put the NameNode's folder back/;
    for (const node of cluster.nodes) await expect(cluster.startDataNode(node)).rejects.toThrow(explanation);
    await expect(cluster.fs.write("/f", [noise(1)])).rejects.toThrow(explanation);
    expect((await toArray(cluster.fs.dataNodes()))[0]!.refusal).toMatch(explanation);
    await expectRecovery();
  });

  test("if it is an older copy, even one that has since been written to, and allows no change", async () => {
    const { cluster, expectRecovery, putOlderBack } = await setUp();
    await putOlderBack();
    await cluster.startNameNode();
    await cluster.startDataNode("node0");
    await cluster.fs.write("/meanwhile", [noise(5 * KiB)], { blockSize: KiB });
    await cluster.fs.delete("/meanwhile");
    await cluster.until(async () => (await cluster.replicaFiles()).length === 2);

    const explanation = /older copy.*No block has been deleted.*Put the newest folder back/;
    await expect(cluster.startDataNode("node1")).rejects.toThrow(explanation);
    await expect(cluster.fs.delete("/old")).rejects.toThrow(explanation);
    expect(await cluster.digestOf("/old")).toBe(digest(noise(10)));
    await expectRecovery();
  });

  test("unless the operator chooses to go on from the older copy", async () => {
    const { cluster, putOlderBack } = await setUp();
    await putOlderBack();
    await cluster.startNameNode({ discardUnknownBlocks: true });
    for (const node of cluster.nodes) await cluster.startDataNode(node);
    await cluster.until(async () => (await cluster.replicaFiles()).length === 1);
    expect(await cluster.digestOf("/old")).toBe(digest(noise(10)));
  });
});

describe("a NameNode", () => {
  test("restarts under a writer, from its journal or a checkpoint, and the write goes on", async () => {
    const cluster = await TestCluster.start({ nameNode: { blockSize: MiB, checkpointEdits: 1 } });
    const content = noise(3 * MiB);
    async function* source() {
      yield content.subarray(0, 1.5 * MiB);
      for (let restarts = 0; restarts < 2; restarts++) {
        await cluster.nameNode!.close();
        await cluster.startNameNode();
      }
      yield content.subarray(1.5 * MiB);
    }
    await cluster.during(
      cluster.client({ patienceMs: 3_600_000, writeStallMs: 3_600_000 }).write("/f", source()),
    );
    await cluster.untilRepaired();
    expect(await cluster.digestOf("/f")).toBe(digest(content));
  });

  test("whose replies are lost has each of a writer's calls repeated without harm", async () => {
    const cluster = await TestCluster.start({ nameNode: { blockSize: KiB } });
    const transport = Object.create(cluster.transport);
    transport.request = async (...call: Parameters<typeof cluster.transport.request>) => {
      await cluster.transport.request(...call);
      return cluster.transport.request(...call);
    };
    const fs = cluster.client({ transport });
    await fs.write("/f", [noise(2500)]);
    await fs.append("/f", [noise(1000, 1)]);
    expect(await cluster.digestOf("/f")).toBe(digest(Buffer.concat([noise(2500), noise(1000, 1)])));
    expect((await fs.clusterStatus()).blocks).toBe(4);
  });

  test("shows no change to anyone before it is synced", async () => {
    const journal = new MemoryJournal();
    const cluster = await TestCluster.start({ nodes: 1, nameNode: { journal } });
    const sync = gate();
    vi.spyOn(journal, "append").mockImplementationOnce(async (...batch) => {
      await sync.opened;
      return journal.append(...batch);
    });
    const answered = vi.fn();
    const calls = [cluster.fs.makeDirectory("/d"), cluster.fs.stat("/d")].map((call) => call.then(answered));
    await cluster.advance(1000);
    expect(answered).not.toHaveBeenCalled();
    sync.open();
    await Promise.all(calls);
  });

  test("stops when another has taken over its journal", async () => {
    const journal = new MemoryJournal();
    const cluster = await TestCluster.start({ nodes: 0, nameNode: { journal } });
    await journal.append(2, [new Uint8Array(1)]);
    await expect(cluster.client({ patienceMs: 0 }).makeDirectory("/d")).rejects.toThrow("Another master");
    expect(await cluster.nameNode!.failed).toMatchObject({ code: "JOURNAL_CONFLICT" });
  });

  test("refuses a checkpoint that is damaged or cut short, or a journal that does not reach it", async () => {
    const cluster = await TestCluster.start({ nodes: 0, nameNode: { checkpointEdits: 1 } });
    await cluster.killAll();
    const path = join(cluster.folder, "namenode/checkpoint");
    const whole = await readFile(path);
    for (let at = 0; at < whole.length; at++) {
      for (const damaged of [whole.with(at, whole[at]! ^ 0x40), whole.subarray(0, at)]) {
        await writeFile(path, damaged);
        await expect(cluster.startNameNode()).rejects.toMatchObject({ code: "BAD_FORMAT" });
      }
    }
    await writeFile(path, whole);
    await rm(join(cluster.folder, "namenode/journal"), { recursive: true });
    await expect(cluster.startNameNode()).rejects.toThrow("does not belong with this checkpoint");
  });
});

test("a SecondaryNameNode merges the journal into checkpoints of many pages, and the journal is trimmed", async () => {
  const cluster = await TestCluster.start();
  const journalFolder = join(cluster.folder, "namenode/journal");
  await cluster.nameNode!.close();
  await cluster.startNameNode({
    checkpointEdits: 3000,
    journal: new FileJournal(journalFolder, { segmentBytes: KiB }),
  });
  await cluster.untilLive(4);
  const secondary = await startSecondaryNameNode(cluster);
  onTestFinished(secondary.close);

  await populate(cluster.fs);
  for (const round of [1, 2]) {
    const paths = Array.from({ length: 3000 }, (_, index) => `/${round}/${String(index).padStart(200, "x")}`);
    await Promise.all(paths.map((path) => cluster.fs.write(path, [])));
    await vi.waitUntil(
      () => cluster.logged.filter(({ text }) => text.startsWith("Stored a checkpoint")).length === round,
      {
        timeout: 60_000,
      },
    );
  }
  await cluster.fs.rename("/2", "/after");
  expect(await readdir(journalFolder)).not.toContain("0000000000000000.journal");

  const before = [await describeTree(cluster, "/a"), await cluster.fs.contentSummary("/")];
  await cluster.killAll();
  await cluster.startAll();
  expect([await describeTree(cluster, "/a"), await cluster.fs.contentSummary("/")]).toEqual(before);
  expect(await toArray(cluster.fs.list("/after"))).toHaveLength(3000);
});
