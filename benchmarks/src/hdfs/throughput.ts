import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir, rm } from "node:fs/promises";
import { get, request } from "node:http";
import { join } from "node:path";
import { finished, pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { HdfsFileSystem } from "@tusker/hdfs/client";
import { bestOf, fail, printTable, ratio, seconds } from "../harness/index.js";
import { CHUNK_BYTES } from "./network.js";
import { startHdfs, type Testbed } from "./testbed.js";

const RATIO_MIN = 0.7;
const POLL_MS = 5;

export async function throughput(
  testbed: Testbed,
  { mebibytes, rounds }: { mebibytes: number; rounds: number },
): Promise<void> {
  const { fs, scratch, network } = testbed;
  const file = join(scratch, "bare");
  const { url } = await testbed.start({ kind: "bare", file });
  await startHdfs(testbed, 1);
  const onNode = new HdfsFileSystem({
    ...network,
    local: { node: "node0", dataFolder: join(scratch, "node0") },
  });
  const chunks = Array<Buffer>(mebibytes).fill(randomBytes(CHUNK_BYTES));
  const bytes = mebibytes * CHUNK_BYTES;

  // Each write starts right after its last file is freed. A virtual machine hands memory that stays free
  // back to its host, and a write into such pages is several times slower, whoever makes it.
  async function deleteFromDisk(): Promise<void> {
    await fs.delete("/f");
    const replicas = async (): Promise<string[]> => readdir(join(scratch, "node0"), { recursive: true });
    while ((await replicas()).some((name) => name.includes("blk_"))) await setTimeout(POLL_MS);
  }
  async function timeWrite(remove: () => Promise<unknown>, write: () => Promise<unknown>): Promise<number> {
    await remove();

    return seconds(write);
  }
  async function timeRead(read: () => Promise<number>): Promise<number> {
    return seconds(async () => (await read()) === bytes || fail("A read gave the wrong number of bytes."));
  }
  const best = await bestOf(rounds, [
    [
      "bare write",
      () =>
        timeWrite(
          () => rm(file, { force: true }),
          () => bareWrite(url, chunks),
        ),
    ],
    ["write", () => timeWrite(deleteFromDisk, () => fs.write("/f", chunks, { replication: 1 }))],
    ["bare read", () => timeRead(() => bareRead(url))],
    ["read", () => timeRead(() => countBytes(fs.read("/f")))],
    ["local read", () => timeRead(() => countBytes(onNode.read("/f")))],
  ]);

  const speed = (name: string): number => bytes / 1e6 / best.get(name)!;
  const row = (title: string, ours: string, bare: string): string[] => [
    title,
    speed(ours).toFixed(0),
    speed(bare).toFixed(0),
    ratio(speed(ours) / speed(bare)),
    ratio(RATIO_MIN),
  ];
  printTable(
    [`${mebibytes} MiB`, "HDFS (MB/s)", "Bare HTTP (MB/s)", "Ratio", "Target"],
    [
      row("Write one replica, and sync", "write", "bare write"),
      row("Read over HTTP", "read", "bare read"),
      row("Read on the replica's node", "local read", "bare read"),
    ],
  );
}

export async function countBytes(chunks: AsyncIterable<Uint8Array>): Promise<number> {
  let bytes = 0;
  for await (const chunk of chunks) bytes += chunk.length;
  return bytes;
}

async function bareWrite(url: string, chunks: readonly Buffer[]): Promise<void> {
  const upload = request(url, { method: "PUT" });
  const [[response]] = await Promise.all([once(upload, "response"), pipeline(chunks, upload)]);
  await finished(response.resume());
}

export async function bareRead(url: string): Promise<number> {
  const [response] = await once(get(url), "response");
  let bytes = 0;
  await finished(response.on("data", (chunk: Buffer) => (bytes += chunk.length)));
  return bytes;
}
