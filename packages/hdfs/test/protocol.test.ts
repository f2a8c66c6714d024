import { readdir } from "node:fs/promises";
import { connect } from "@tusker/rpc";
import { expect, test } from "vitest";
import { toArray } from "../../filesystem/test/support.js";
import { chunksOf, collect } from "../../rpc/test/support.js";
import { NameNodeDaemonsDefinition } from "../src/generated/daemons.js";
import { NameNodeDefinition } from "../src/generated/name_node.js";
import { TransferRequest } from "../src/generated/transfer.js";
import { NAME_NODE_ADDRESS } from "../src/index.js";
import { noise, TestCluster } from "./cluster.js";

async function setUp() {
  const cluster = await TestCluster.start({ nodes: 2 });
  await cluster.fs.write("/f", [noise(100)]);
  const nameNode = connect(cluster.transport, NAME_NODE_ADDRESS, NameNodeDefinition);
  const [block] = (await nameNode.locate({ path: "/f", start: 0, end: 1 })).blocks;
  const { node, endpoint } = block!.replicas[0]!;
  const transfer = (request: Partial<TransferRequest>, ...body: Uint8Array[]) => {
    const bytes = TransferRequest.encode({
      ...block!,
      node,
      firstFrame: 0,
      action: undefined,
      ...request,
    }).finish();
    return collect(cluster.streams.exchange(endpoint, bytes, { body: chunksOf(...body) }));
  };
  return { cluster, nameNode, block: block!, node, transfer };
}

const read = { $case: "readUntil", value: 1 } as const;
const write = {
  $case: "write",
  value: { downstream: [], stallMs: 1000 },
} satisfies TransferRequest["action"];

test("the NameNode itself refuses paths that climb", async () => {
  const { nameNode } = await setUp();
  for (const path of ["/../x", "/a/../../x", "../x", "/./x", "/x\0"]) {
    await expect(nameNode.makeDirectory({ path, owner: "a", mode: 0 })).rejects.toMatchObject({
      code: "INVALID_PATH",
    });
    await expect(nameNode.rename({ from: "/f", to: path })).rejects.toMatchObject({ code: "INVALID_PATH" });
  }
});

test("a block id or stamp that is not a whole number above 0 names no file", async () => {
  const { cluster, transfer } = await setUp();
  const before = await readdir(cluster.folder, { recursive: true });
  for (const value of [0, -1, 0.5, 1e300, Number.NaN, Infinity]) {
    for (const request of [{ blockId: value }, { stamp: value }]) {
      for (const action of [read, write]) {
        await expect(transfer({ ...request, action })).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
      }
    }
  }
  expect(await readdir(cluster.folder, { recursive: true })).toEqual(before);
});

test("a DataNode refuses a transfer meant for another, a stale stamp, and bytes damaged on the way", async () => {
  const { block, transfer } = await setUp();
  await expect(transfer({ node: "other", action: read })).rejects.toMatchObject({ code: "UNAVAILABLE" });
  await expect(transfer({ stamp: block.stamp + 1, action: read })).rejects.toMatchObject({
    code: "REPLICA_MISSING",
  });
  await expect(transfer({ stamp: block.stamp - 1, action: write })).rejects.toThrow("later stamp");
  await expect(transfer({ blockId: 99, action: write }, noise(50))).rejects.toMatchObject({
    code: "REPLICA_DAMAGED",
  });
});

test("a client's false report of damage costs no replica", async () => {
  const { cluster, nameNode, block, node } = await setUp();
  await nameNode.suspectReplica({ blockId: block.blockId, node });
  await cluster.advance(10_000);
  expect(await toArray(cluster.fs.fsck("/f"))).toMatchObject([{ replicas: 2, corruptReplicas: 0 }]);
});

test("the clients' address has none of the daemons' calls", async () => {
  const { cluster } = await setUp();
  for (const method of Object.keys(NameNodeDaemonsDefinition.methods)) {
    const call = cluster.transport.request(NAME_NODE_ADDRESS, method, new Uint8Array(0));
    await expect(call).rejects.toMatchObject({ code: "UNKNOWN_METHOD" });
  }
});
