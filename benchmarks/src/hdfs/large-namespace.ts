import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type HdfsFileSystem, isHealthy, type StoredReplica, startDataNode } from "@tusker/hdfs";
import { fail, note, printTable, seconds } from "../harness/index.js";
import { fillNameNode } from "./fill.js";
import { hollowVolume } from "./hollow-volume.js";
import type { Testbed } from "./testbed.js";

const DATA_NODES = 3;
const POLL_MS = 20;

/** A NameNode whose files each have one block with three replicas, killed and started again. */
export async function largeNamespace(testbed: Testbed, { files }: { files: number }): Promise<void> {
  const folder = join(testbed.scratch, "namenode");
  note(`Creating ${files} files`);
  await timeRestarts(testbed, folder, await fillNameNode(folder, files));
}

async function timeRestarts(testbed: Testbed, folder: string, replicas: StoredReplica[]): Promise<void> {
  const { access, network, fs } = testbed;
  const files = replicas.length;
  const dataNodes = Promise.all(
    Array.from({ length: DATA_NODES }, (_, index) =>
      startDataNode({ ...network, node: `node${index}`, folder, volume: hollowVolume(replicas) }),
    ),
  );
  // Their own start-up takes this process's next turn, and is no part of the NameNode's.
  await setTimeout(0);
  const rows: string[][] = [];
  // Finding so long a journal, the first run makes the checkpoint that the second starts from.
  for (const source of ["The journal alone", "A checkpoint"]) {
    note(source);
    const starting = testbed.start({ kind: "nameNode", access, folder });
    const answers = await seconds(() => starting);
    const writable = answers + (await seconds(() => fs.makeDirectory("/")));
    const complete = writable + (await seconds(() => allReported(fs)));
    let healthy = 0;
    for await (const file of fs.fsck("/")) healthy += Number(isHealthy(file) && file.blocks === 1);
    if (healthy !== files) fail(`Only ${healthy} of ${files} files are healthy.`);
    const nameNode = await starting;
    const megabytes = (await nameNode.peakMemoryBytes()) / 1e6;
    rows.push([
      source,
      ...[answers, writable, complete].map((time) => time.toFixed(1)),
      megabytes.toFixed(0),
    ]);
    await nameNode.kill();
  }
  await Promise.all((await dataNodes).map((dataNode) => dataNode.close()));
  printTable(
    [
      `${files.toLocaleString("en")} files, from`,
      "Answers (s)",
      "Out of safe mode (s)",
      "All nodes in (s)",
      "Peak memory (MB)",
    ],
    rows,
  );
}

async function allReported(fs: HdfsFileSystem): Promise<void> {
  while ((await fs.clusterStatus()).liveNodes < DATA_NODES) await setTimeout(POLL_MS);
}
