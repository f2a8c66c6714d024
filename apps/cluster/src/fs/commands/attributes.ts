import { setTimeout } from "node:timers/promises";
import type { Attributes, FileStatus } from "@tusker/filesystem";
import { HdfsFileSystem } from "@tusker/hdfs/client";
import type { Call } from "../call.js";
import { type FsCommands, FsUsageError, parseCount } from "../definition.js";
import type { Item } from "../items.js";
import { parseModeChange } from "../mode.js";

const NAME = "[-_./@a-zA-Z0-9]";
const REPLICATION_POLL_MS = 200;

export const ATTRIBUTE_COMMANDS: FsCommands = {
  chmod: {
    summary: "Changes modes, to an octal one or by clauses such as u+x,go-w.",
    flags: ["R"],
    operands: "<MODE[,MODE]... | OCTALMODE> PATH...",
    operandsMin: 2,
    dashedOperands: true,
    async run(call) {
      const text = call.operands[0]!;
      const change = parseModeChange(text);
      if (!change) throw new FsUsageError(`chmod : mode '${text}' does not match the expected pattern.`);
      await setEach(call, (status) => ({ mode: change(status) }));
    },
  },
  chown: {
    summary: "Changes owners and groups.",
    flags: ["R"],
    operands: "[OWNER][:[GROUP]] PATH...",
    operandsMin: 2,
    async run(call) {
      const text = call.operands[0]!;
      const [, owner, group] = new RegExp(`^(${NAME}*)(?::(${NAME}*))?$`).exec(text) ?? [];
      if (!owner && !group)
        throw new FsUsageError(`'${text}' does not match expected pattern for [owner][:group].`);
      await setEach(call, () => ({ ...(owner && { owner }), ...(group && { group }) }));
    },
  },
  chgrp: {
    summary: "Changes groups.",
    flags: ["R"],
    operands: "GROUP PATH...",
    operandsMin: 2,
    async run(call) {
      const group = call.operands[0]!;
      if (!new RegExp(`^${NAME}+$`).test(group)) {
        throw new FsUsageError(`'${group}' does not match expected pattern for group`);
      }
      await setEach(call, () => ({ group }));
    },
  },
  setrep: {
    summary: "Sets the number of replicas of files, and of the files below directories. -w waits for them.",
    flags: ["R", "w"],
    operands: "<rep> <path> ...",
    operandsMin: 2,
    run: setReplication,
  },
};

function setEach(call: Call, attributesOf: (status: FileStatus) => Attributes): Promise<void> {
  const set = ({ fs, path, status }: Item): Promise<void> => fs.setAttributes(path, attributesOf(status));
  return call.each((item) => (call.has("R") ? call.walk(item, set) : set(item)), call.operands.slice(1));
}

async function setReplication(call: Call): Promise<void> {
  const replication = parseCount(call.operands[0]!, "replication", 1);
  const awaited: Item[] = [];
  async function set(item: Item): Promise<void> {
    if (item.status.isDirectory) return;
    await item.fs.setAttributes(item.path, { replication });
    await call.out.report(`Replication ${replication} set: ${item.shown}`, { path: item.path, replication });
    if (call.has("w")) awaited.push(item);
  }
  await call.each((item) => call.walk(item, set), call.operands.slice(1));

  for (const item of awaited) {
    await call.attempt(async () => {
      await untilReplicated(item, replication);
      await call.out.remark(`Waiting for ${item.shown} ... done`);
    }, item);
  }
}

/** Fails where the wait would have no end. */
async function untilReplicated({ fs, path, shown }: Item, replication: number): Promise<void> {
  if (!(fs instanceof HdfsFileSystem)) return;
  for (; ; await setTimeout(REPLICATION_POLL_MS)) {
    const counts = (await fs.blockLocations(path)).map(({ replicas }) => replicas.length);
    if (counts.every((count) => count === replication)) return;
    if (counts.includes(0)) throw new Error(`\`${shown}': A block has no good replica. See \`tusker fsck\`.`);
    const { liveNodes } = await fs.clusterStatus();
    if (liveNodes < replication) {
      throw new Error(
        `\`${shown}': Only ${liveNodes} DataNodes are live. Start more, or ask for fewer replicas.`,
      );
    }
  }
}
