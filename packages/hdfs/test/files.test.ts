import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { toArray } from "../../filesystem/test/support.js";
import { NAME_NODE_DEFAULTS } from "../src/index.js";
import { digest, KiB, MiB, noise, TestCluster } from "./cluster.js";

describe("blocks", () => {
  test("five blocks' worth of bytes are fifteen replicas, each block on two racks", async () => {
    expect(NAME_NODE_DEFAULTS).toMatchObject({ blockSize: 128 * MiB, replication: 3 });
    const cluster = await TestCluster.start({ nameNode: { blockSize: 128 * KiB } });
    await cluster.fs.write("/f", [noise(640 * KiB)]);
    expect(await cluster.replicaFiles()).toHaveLength(15);
    const locations = await cluster.fs.blockLocations("/f");
    expect(locations.map(({ offset }) => offset / KiB)).toEqual([0, 128, 256, 384, 512]);
    for (const { replicas } of locations) expect(new Set(replicas.map(({ rack }) => rack)).size).toBe(2);
  });

  test("replication above the number of nodes gives every node a replica, at once", async () => {
    const cluster = await TestCluster.start();
    await cluster.fs.write("/job.js", [noise(100)], { replication: 10 });
    expect((await cluster.holders("/job.js"))[0]!.sort()).toEqual(cluster.nodes);
  });

  test("any mix of appends and truncations reads back as a buffer would, in any range", async () => {
    const { fs } = await TestCluster.start({ nodes: 1, nameNode: { replication: 1 } });
    const size = fc.oneof(
      fc.nat(700 * KiB),
      fc.constantFrom(0, 1, 256 * KiB - 1, 256 * KiB, 256 * KiB + 1, 512 * KiB),
    );
    const step = fc.record({ append: fc.boolean(), size, start: size, end: size });
    const blockSize = fc.constantFrom(100_001, 256 * KiB, 512 * KiB, 64 * MiB);
    const property = fc.asyncProperty(
      blockSize,
      fc.array(step, { maxLength: 6 }),
      async (blockSize, steps) => {
        await fs.write("/f", [], { overwrite: true, blockSize });
        let model = Buffer.alloc(0);
        for (const [seed, { append, size, start, end }] of steps.entries()) {
          model = append ? Buffer.concat([model, noise(size, seed)]) : model.subarray(0, size);
          await (append ? fs.append("/f", [noise(size, seed)]) : fs.truncate("/f", model.length));
          expect(digest(await buffer(fs.read("/f", { start, end })))).toBe(
            digest(model.subarray(start, end)),
          );
        }
        expect(digest(await buffer(fs.read("/f")))).toBe(digest(model));
        expect(await fs.blockLocations("/f")).toHaveLength(Math.ceil(model.length / blockSize));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("an append leaves a long last block alone, and starts another", async () => {
    const cluster = await TestCluster.start({ nodes: 1 });
    await cluster.fs.write("/f", [noise(5 * MiB)]);
    await cluster.fs.append("/f", [noise(10)]);
    expect((await cluster.fs.blockLocations("/f")).map(({ length }) => length)).toEqual([5 * MiB, 10]);
    expect(await cluster.digestOf("/f")).toBe(digest(Buffer.concat([noise(5 * MiB), noise(10)])));
  });

  test("deleting, replacing, truncating and appending free the replicas that they leave behind", async () => {
    const cluster = await TestCluster.start({ nameNode: { blockSize: KiB } });
    const { fs } = cluster;
    for (const path of ["/d/deleted", "/replaced", "/truncated", "/appended"])
      await fs.write(path, [noise(1500)]);
    await fs.delete("/d", { recursive: true });
    await fs.write("/replaced", [], { overwrite: true });
    await fs.truncate("/truncated", 10);
    await fs.append("/appended", [noise(10)]);
    await cluster.until(async () => (await cluster.replicaFiles()).length === 3 * 3);
    await cluster.until(async () => (await fs.capacity()).usedBytes === 3 * (1024 + 1510 + 3 * 4));
  });
});

describe("reading", () => {
  test("the nearest replica is taken: on the node, else on the rack", async () => {
    const cluster = await TestCluster.start();
    const exchange = vi.spyOn(cluster.streams, "exchange");
    await cluster.fs.write("/f", [noise(100)], { replication: 4 });
    for (const [node, expected] of [
      ["node1", /node1/],
      ["elsewhere", /node1|node3/],
    ] as const) {
      exchange.mockClear();
      for (let read = 0; read < 10; read++)
        await cluster.digestOf("/f", cluster.client({ local: { node, rack: "/rack1" } }));
      for (const [, request] of exchange.mock.calls)
        expect(Buffer.from(request).toString()).toMatch(expected);
    }
  });

  test("a client on a node writes there first, and reads only that node's replicas from disk", async () => {
    const cluster = await TestCluster.start();
    const on = (node: string) => cluster.client({ local: { node, dataFolder: join(cluster.folder, node) } });
    await on("node2").write("/f", [noise(MiB)], { replication: 1 });
    const exchange = vi.spyOn(cluster.streams, "exchange");
    expect(await cluster.digestOf("/f", on("node2"))).toBe(digest(noise(MiB)));
    expect(exchange).not.toHaveBeenCalled();
    expect(await cluster.digestOf("/f", on("node3"))).toBe(digest(noise(MiB)));
    expect(exchange).toHaveBeenCalledOnce();
  });

  test("a file that is replaced in mid-read fails, and is never spliced with the new one", async () => {
    const cluster = await TestCluster.start({ nameNode: { blockSize: KiB } });
    await cluster.fs.write("/f", [noise(2 * KiB)]);
    const reading = cluster.fs.read("/f")[Symbol.asyncIterator]();
    await reading.next();
    const old = await cluster.replicaFiles();
    await cluster.fs.write("/f", [noise(2 * KiB, 1)], { overwrite: true });
    await cluster.until(async () => (await cluster.replicaFiles()).every((file) => !old.includes(file)));
    await expect(reading.next()).rejects.toMatchObject({ code: "FILE_CHANGED" });
  });

  test("an append in mid-read does not disturb the reader", async () => {
    const cluster = await TestCluster.start({ nameNode: { blockSize: KiB } });
    await cluster.fs.write("/f", [noise(1500)]);
    const chunks = [];
    for await (const chunk of cluster.fs.read("/f")) {
      if (chunks.push(chunk) > 1) continue;
      await cluster.fs.append("/f", [noise(100, 1)]);
      await cluster.until(async () => (await cluster.replicaFiles()).length === 6);
    }
    expect(Buffer.concat(chunks)).toEqual(noise(1500));
  });
});

describe("Node streams", () => {
  test("carry a file in, add to it, and carry a range out", async () => {
    const { fs } = await TestCluster.start();
    await pipeline(Readable.from(["one ", "two"]), fs.createWriteStream("/f"));
    await pipeline(Readable.from([" three"]), fs.createWriteStream("/f", { append: true }));
    expect(await text(fs.createReadStream("/f", { start: 4 }))).toBe("two three");
  });

  test("report failures on either side, and free the file", async () => {
    const { fs } = await TestCluster.start();
    await expect(text(fs.createReadStream("/f"))).rejects.toMatchObject({ code: "NOT_FOUND" });
    const broken = new Readable({ read: () => broken.destroy(new Error("the source broke")) });
    const stream = fs.createWriteStream("/f");
    const closed = new Promise((resolve) => stream.on("close", resolve));
    await expect(pipeline(broken, stream)).rejects.toThrow("the source broke");
    await closed;
    await fs.append("/f", [noise(1)]);
    await expect(pipeline(Readable.from([noise(MiB)]), fs.createWriteStream("/f"))).rejects.toMatchObject({
      code: "ALREADY_EXISTS",
    });
  });
});

describe("reports", () => {
  test("owners come from the client and groups from the parent", async () => {
    const cluster = await TestCluster.start();
    await cluster.fs.makeDirectory("/team");
    await cluster.fs.setAttributes("/team", { owner: "lead", group: "data" });
    await cluster.client({ user: "alice" }).write("/team/new/f", [], { replication: 2, blockSize: MiB });
    const made = { owner: "alice", group: "data" };
    expect(await cluster.fs.stat("/team/new")).toMatchObject({ ...made, mode: 0o755 });
    expect(await cluster.fs.stat("/team/new/f")).toMatchObject({
      ...made,
      mode: 0o644,
      replication: 2,
      blockSize: MiB,
    });
  });

  test("the content summary, the cluster's status and its nodes", async () => {
    const { fs, nodes } = await TestCluster.start();
    await fs.write("/d/a", [noise(10)]);
    await fs.write("/d/e/b", [noise(5)], { replication: 2 });
    expect(await fs.contentSummary("/d")).toEqual({
      directories: 2,
      files: 2,
      bytes: 15,
      replicatedBytes: 40,
    });
    expect(await fs.clusterStatus()).toMatchObject({
      safeMode: "",
      liveNodes: 4,
      blocks: 2,
      defaultReplication: 3,
    });
    expect(await toArray(fs.dataNodes())).toMatchObject(nodes.map((node) => ({ node, state: "LIVE" })));
  });

  test("50,000 files are listed and checked within the message limit", async () => {
    const { fs } = await TestCluster.start({ nodes: 1 });
    const paths = Array.from(
      { length: 50_000 },
      (_, index) => `/big/a-file-with-quite-a-long-name-${index}`,
    ).sort();
    for (let at = 0; at < paths.length; at += 1000) {
      await Promise.all(paths.slice(at, at + 1000).map((path) => fs.write(path, [])));
    }
    for (const path of ["/a", "/big-sibling/f"]) await fs.write(path, []);
    expect((await toArray(fs.list("/big"))).map(({ path }) => path).join()).toBe(paths.join());
    expect((await toArray(fs.fsck("/"))).map(({ path }) => path).join()).toBe(
      ["/a", ...paths, "/big-sibling/f"].join(),
    );
  });

  test("the checksum has Hadoop's form, and depends on the bytes and the block size alone", async () => {
    const { fs } = await TestCluster.start({ nodes: 1 });
    await fs.write("/empty", []);
    expect(await fs.checksum("/empty")).toEqual({
      algorithm: "MD5-of-0MD5-of-0CRC32",
      hex: "00000000000000000000000070bc8f4b72a86921468bf8e8441dce51",
    });

    // e3069283 is the standard check value of CRC32C.
    await fs.write("/digits", [Buffer.from("123456789")]);
    const padded = Buffer.from(digest(Buffer.from("e3069283", "hex")).padEnd(64, "0"), "hex");
    expect(await fs.checksum("/digits")).toEqual({
      algorithm: "MD5-of-0MD5-of-512CRC32C",
      hex: `000002000000000000000000${digest(padded)}`,
    });

    await fs.write("/whole", [noise(3000)], { blockSize: KiB });
    await fs.write("/pieces", [noise(700)], { blockSize: KiB });
    await fs.append("/pieces", [noise(3000).subarray(700)]);
    expect(await fs.checksum("/pieces")).toEqual({
      ...(await fs.checksum("/whole")),
      algorithm: "MD5-of-2MD5-of-512CRC32C",
    });
  });
});

describe("bad input", () => {
  test("is refused with its cause, and changes nothing", async () => {
    const { fs } = await TestCluster.start();
    await fs.write("/f", [Buffer.from("kept")]);
    const before = await fs.stat("/f");
    const refusals: [() => Promise<unknown>, string][] = [
      [() => fs.stat("f"), "start with /"],
      [() => fs.stat("/\ud800"), "Unicode"],
      [() => fs.stat("/a".repeat(3000)), "4096 bytes"],
      [() => fs.delete("/", { recursive: true }), "root"],
      [() => fs.rename("/", "/x"), "into itself"],
      [() => fs.write("/f", [], { overwrite: true, replication: 0 }), "Replication"],
      [() => fs.write("/f", [], { overwrite: true, blockSize: 1.5 }), "block size"],
      [() => fs.makeDirectory("/new/d", -1), "mode"],
      [() => fs.setAttributes("/f", { mode: 0, owner: "a\nb" }), "owner"],
      [() => fs.setAttributes("/f", { mode: 0, modifiedMs: Number.NaN }), "time"],
      [() => fs.truncate("/f", -1), "size"],
      [() => toArray(fs.read("/f", { start: -1 })), "range"],
      [() => fs.append("/f", ["text"] as never), "Buffers"],
    ];
    for (const [call, cause] of refusals) await expect(call()).rejects.toThrow(cause);
    expect(await toArray(fs.list("/"))).toEqual([before]);
  });

  test("folders are for their owner alone, and a path's names never reach the disk", async () => {
    const cluster = await TestCluster.start({ nodes: 1 });
    await cluster.fs.write("/..\\escape/%2e%2e", [noise(1)]);
    expect((await readdir(cluster.folder, { recursive: true })).join()).not.toMatch(/escape|%2e/);
    for (const name of ["namenode", "node0"])
      expect((await stat(join(cluster.folder, name))).mode & 0o777).toBe(0o700);
  });

  test("settings that cannot work are refused at the start", async () => {
    const cluster = await TestCluster.start({ nodes: 1 });
    await expect(cluster.startNameNode({ deadNodeMs: 100 })).rejects.toThrow("deadNodeMs");
    await expect(cluster.startDataNode("other", { rack: "" })).rejects.toThrow("rack");
    await expect(cluster.startDataNode("other", { folder: join(cluster.folder, "node0") })).rejects.toThrow(
      "belongs to",
    );
  });
});
