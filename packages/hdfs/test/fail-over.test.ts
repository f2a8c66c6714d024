import { MemoryJournal, RpcError, type Transport } from "@tusker/rpc";
import { describe, expect, test, vi } from "vitest";
import { toArray } from "../../filesystem/test/support.js";
import { gate } from "../../rpc/test/support.js";
import { Orders, Session } from "../src/generated/daemons.js";
import { type HdfsFileSystem, NAME_NODE_DAEMONS_ADDRESS } from "../src/index.js";
import { RECEIPT_LIFE_MS, Receipts } from "../src/name-node/namespace/receipts.js";
import { digest, KiB, MiB, noise, TestCluster } from "./cluster.js";

type Call = Parameters<Transport["request"]>;

function clientThrough(cluster: TestCluster, request: Transport["request"]) {
  return cluster.client({ transport: Object.assign(Object.create(cluster.transport), { request }) });
}

describe.each([
  ["its journal", 1_000_000],
  ["a checkpoint", 1],
])("a call whose reply is lost as the NameNode restarts from %s", (_, checkpointEdits) => {
  test.each<[string, (fs: HdfsFileSystem) => Promise<unknown>, unknown]>([
    ["rename", (fs) => fs.rename("/f", "/g"), undefined],
    ["rename", (fs) => fs.rename("/none", "/g").catch(({ code }) => code), "NOT_FOUND"],
    ["delete", (fs) => fs.delete("/f"), true],
    ["truncate", (fs) => fs.truncate("/f", 5), undefined],
    ["createFile", (fs) => fs.write("/f", [], { overwrite: true }), undefined],
    ["recoverLease", (fs) => fs.recoverLease("/f"), { wasOpen: false, size: 10 }],
  ])("gets its first answer, and spares later work: %s", async (method, call, answer) => {
    const cluster = await TestCluster.start({ nodes: 1, nameNode: { checkpointEdits } });
    await cluster.fs.write("/f", [noise(10)]);
    let isLost = false;
    const fs = clientThrough(cluster, async (...call) => {
      if (isLost || call[1] !== method) return cluster.transport.request(...call);
      isLost = true;
      await cluster.transport.request(...call).catch(() => {});
      for (const path of ["/f", "/none"]) await cluster.fs.write(path, [noise(20)], { overwrite: true });
      for (let restarts = 0; restarts < 2; restarts++) {
        await cluster.nameNode!.close();
        await cluster.startNameNode();
      }
      throw new RpcError("TIMEOUT", "No answer.");
    });
    expect(await cluster.during(call(fs))).toEqual(answer);
    for (const path of ["/f", "/none"]) expect(await fs.stat(path)).toMatchObject({ size: 20 });
  });
});

test("copies of calls that arrive long after their answers change nothing", async () => {
  const cluster = await TestCluster.start({ nodes: 1, nameNode: { blockSize: KiB } });
  const sent: Call[] = [];
  const fs = clientThrough(cluster, (...call) => {
    sent.push(call);
    return cluster.transport.request(...call);
  });
  await fs.delete("/f");
  await fs.write("/f", [noise(2 * KiB)], { overwrite: true });
  await fs.append("/f", [noise(3 * KiB).subarray(2 * KiB)]);
  for (const [address, method, message] of sent)
    await cluster.transport.request(address, method, message).catch(() => {});
  expect(await cluster.digestOf("/f")).toBe(digest(noise(3 * KiB)));
  expect(await toArray(fs.fsck("/f"))).toMatchObject([{ open: false }]);
});

test("the retry cache is bounded: a busy client pushes nobody out, and a crowd pushes out the idlest", () => {
  const receipts = new Receipts();
  const callOf = (client: string, number = 0) => ({ client, number, oldestOpen: number });
  const add = (client: string, number = 0) =>
    receipts.add({ call: callOf(client, number), failed: false, answer: new Uint8Array(4000), timeMs: 0 });
  add("idle");
  for (let number = 0; number < 5000; number++) add("busy", number);
  expect([...receipts.all()].map(({ call }) => call)).toEqual([callOf("idle"), callOf("busy", 4999)]);
  for (let client = 0; client < 5000; client++) add(`${client}`);
  expect(receipts.find(callOf("idle"))).toBeUndefined();
  expect(receipts.find(callOf("4999"))).toBeDefined();
  expect([...receipts.all()].length).toBeLessThan(5000);
});

test("the retry cache forgets a client that has long been silent, and no other", () => {
  const receipts = new Receipts();
  const add = (client: string, number: number, timeMs: number) =>
    receipts.add({
      call: { client, number, oldestOpen: 0 },
      failed: false,
      answer: new Uint8Array(),
      timeMs,
    });
  add("steady", 0, 0);
  add("gone", 0, 0);
  add("steady", 1, RECEIPT_LIFE_MS);
  add("new", 0, RECEIPT_LIFE_MS + 1);
  expect(Array.from(receipts.all(), ({ call }) => call!.client)).toEqual(["steady", "steady", "new"]);
});

describe("when a paused NameNode is replaced", () => {
  /** Once paused, the first NameNode answers nothing until it wakes, and then orders all replicas deleted. */
  async function setUp() {
    const journal = new MemoryJournal();
    const cluster = await TestCluster.start({ nameNode: { journal, blockSize: MiB } });
    const waking = gate();
    let isPaused = false;
    const listen = cluster.transport.listen.bind(cluster.transport);
    const spy = vi.spyOn(cluster.transport, "listen").mockImplementation((address, handler) =>
      listen(address, async (method, request) => {
        const reply = isPaused
          ? undefined
          : await handler(method, request).catch(async (error) => {
              if (!isPaused) throw error;
            });
        if (reply && !isPaused) return reply;
        await waking.opened;
        const deletions = Array.from({ length: 20 }, (_, blockId) => ({ blockId, stamp: 2 ** 52 }));
        return Orders.encode({ deletions, copies: [], verifyIds: [] }).finish();
      }),
    );
    await cluster.killAll();
    await cluster.startAll();
    spy.mockRestore();
    async function pauseAndReplace(meanwhile = () => {}) {
      isPaused = true;
      meanwhile();
      await cluster.advance(2500);
      const paused = cluster.nameNode!;
      await cluster.startNameNode();
      await paused.close();
    }
    return { cluster, pauseAndReplace, wake: waking.open };
  }

  test("DataNodes and waiting clients are with the new one half a second later", async () => {
    const { cluster, pauseAndReplace } = await setUp();
    await cluster.fs.write("/f", [noise(10)]);
    const answered = vi.fn();
    await pauseAndReplace(() => {
      void cluster.fs.makeDirectory("/d").then(answered);
      void cluster.fs.stat("/f").then(answered);
    });
    await cluster.advance(500);
    expect(await cluster.fs.clusterStatus()).toMatchObject({ safeMode: "", liveNodes: 4 });
    expect(answered).toHaveBeenCalledTimes(2);
  });

  test("a write goes on with all its replicas, and orders of the old one are ignored", async () => {
    const { cluster, pauseAndReplace, wake } = await setUp();
    const content = noise(3 * MiB);
    const halfway = gate();
    const goOn = gate();
    async function* source() {
      yield content.subarray(0, 1.5 * MiB);
      halfway.open();
      await goOn.opened;
      yield content.subarray(1.5 * MiB);
    }
    const writing = cluster.client({ writeStallMs: 3_600_000 }).write("/f", source());
    await halfway.opened;
    await pauseAndReplace(goOn.open);
    await cluster.during(writing);
    wake();
    await cluster.advance(250);
    expect(await cluster.replicaFiles()).toHaveLength(9);
    expect(await cluster.digestOf("/f")).toBe(digest(content));
  });
});

test("a DataNode does not go back to a NameNode of an older epoch", async () => {
  const cluster = await TestCluster.start({ nodes: 1 });
  await cluster.nameNode!.close();
  const methods: string[] = [];
  await cluster.transport.listen(NAME_NODE_DAEMONS_ADDRESS, async (method) => {
    methods.push(method);
    const session = { sessionId: "old", namespaceId: "", heartbeatIntervalMs: 1000, callTimeoutMs: 1000 };
    return Session.encode({ ...session, epoch: 0.5 }).finish();
  });
  await cluster.until(() => methods.length > 3);
  expect(new Set(methods)).toEqual(new Set(["register"]));
});

test("just after a restart, a new block waits a moment for a full pipeline, but not for a dead node", async () => {
  const cluster = await TestCluster.start();
  await cluster.killAll();
  await cluster.startNameNode();
  await cluster.startDataNode("node0");
  const writing = cluster.fs.write("/f", [noise(10)], { replication: 2 });
  await cluster.advance(500);
  await cluster.startDataNode("node1");
  await cluster.during(writing);
  expect(await cluster.replicaFiles()).toHaveLength(2);
  await cluster.advance(1000);
  await cluster.fs.write("/g", [noise(10)]);
  expect(await cluster.replicaFiles()).toHaveLength(4);
});

test("recovering a lease keeps the whole blocks, fences the writer and lets another append", async () => {
  const cluster = await TestCluster.start({ nodes: 3, nameNode: { blockSize: MiB } });
  const content = noise(3 * MiB);
  async function* source() {
    yield content.subarray(0, 1.5 * MiB);
    await vi.waitUntil(async () => (await cluster.fs.stat("/f"))!.size === MiB, { timeout: 60_000 });
    expect(await cluster.fs.recoverLease("/f")).toEqual({ wasOpen: true, size: MiB });
    await cluster.fs.append("/f", [content.subarray(MiB)]);
    yield noise(100, 1);
  }
  await expect(cluster.fs.write("/f", source())).rejects.toMatchObject({ code: "LEASE_LOST" });
  expect(await cluster.digestOf("/f")).toBe(digest(content));
  await cluster.until(async () => (await cluster.replicaFiles()).length === 9);
  await expect(cluster.fs.recoverLease("/")).rejects.toMatchObject({ code: "IS_DIRECTORY" });
});
