import { createHash } from "node:crypto";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { HttpStreams } from "@tusker/rpc/http";
import { expect, test, vi } from "vitest";
import { gate } from "../../rpc/test/support.js";
import { DiskVolume } from "../src/data-node/disk-volume.js";
import { MiB, noise, TestCluster } from "./cluster.js";

const FILE_MIB = 120;
const IN_FLIGHT_MIB_MAX = 40;
const mebibyte = noise(MiB);

async function setUp() {
  const cluster = await TestCluster.start({ nodes: 0, streams: new HttpStreams({ token: "test" }) });
  const volume = new DiskVolume(join(cluster.folder, "node"));
  await cluster.startDataNode("node", { volume, scanBytesPerSecond: 0 });
  return { cluster, volume };
}

/** The value of `measure` once it has stopped rising. */
async function plateau(measure: () => number) {
  for (let last = -1; last !== measure(); await setTimeout(100)) last = measure();
  return measure();
}

test("a reader that pauses for minutes holds the DataNode back, and then gets the rest", async () => {
  const { cluster, volume } = await setUp();
  const chunks = Array<Buffer>(FILE_MIB).fill(mebibyte);
  await cluster.fs.write("/f", chunks);
  let bytesRead = 0;
  const read = vi.spyOn(volume, "read").mockImplementation(async function* (...range) {
    for await (const chunk of DiskVolume.prototype.read.apply(volume, range)) {
      bytesRead += chunk.length;
      yield chunk;
    }
  });

  const received = createHash("md5");
  let hasPaused = false;
  for await (const chunk of cluster.fs.read("/f")) {
    received.update(chunk);
    if (hasPaused) continue;
    hasPaused = true;
    await cluster.advance(120_000);
    expect(await plateau(() => bytesRead)).toBeLessThan(IN_FLIGHT_MIB_MAX * MiB);
  }
  expect(received.digest()).toEqual(
    chunks.reduce((md5, chunk) => md5.update(chunk), createHash("md5")).digest(),
  );
  expect(read).toHaveBeenCalledOnce();
});

test("a slow disk holds the writer back", async () => {
  const { cluster, volume } = await setUp();
  const disk = gate();
  vi.spyOn(volume, "openIncoming").mockImplementation(async (key) => {
    await disk.opened;
    return DiskVolume.prototype.openIncoming.call(volume, key);
  });
  let taken = 0;
  function* source() {
    for (; taken < FILE_MIB; taken++) yield mebibyte;
  }
  const writing = cluster.fs.write("/f", source());
  expect(await plateau(() => taken)).toBeLessThan(IN_FLIGHT_MIB_MAX);
  disk.open();
  await writing;
  expect(await cluster.fs.stat("/f")).toMatchObject({ size: FILE_MIB * MiB });
});
