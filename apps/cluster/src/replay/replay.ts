import { LOCAL_SCHEME, parseLocation } from "@tusker/filesystem";
import { type ReplayRequest, replayRecord } from "@tusker/mapreduce-core";
import { loadConfig } from "../config/load.js";
import { JOB_API_ENTRY } from "../entries.js";
import { UsageError } from "../errors.js";
import { reachableFileSystems } from "../file-systems.js";
import type { ReplayFlags } from "./command.js";

export async function replay(jobFile: string, input: string, flags: ReplayFlags): Promise<void> {
  const { cluster, files = [], archives = [] } = flags;
  if (!/^\d+$/.test(flags.offset))
    throw new UsageError(`--offset takes a number of bytes, not "${flags.offset}".`);
  const range = flags.range === undefined ? undefined : parseRange(flags.range);
  if (flags.C !== undefined) process.chdir(flags.C);
  const config = await loadConfig(flags, { freeNamesAreParams: true });
  // Local files replay even after the cluster has gone.
  const isRemote = [input, ...files, ...archives].some(
    (given) => parseLocation(given).scheme !== LOCAL_SCHEME,
  );
  const backend =
    isRemote && cluster
      ? await (await import("../run/on-cluster.js")).connectToCluster(cluster, {})
      : undefined;
  try {
    await replayRecord({
      jobFile,
      aliases: { tusker: JOB_API_ENTRY },
      fileSystems: backend?.fileSystems ?? reachableFileSystems(),
      input,
      offset: Number(flags.offset),
      source: flags.input,
      range,
      files,
      archives,
      params: config.params,
      settings: config.job,
      onEmit: (text) => void process.stdout.write(`${text}\n`),
    });
  } finally {
    await backend?.close();
  }
}

function parseRange(text: string): ReplayRequest["range"] {
  const [, start, end] = /^(\d+)-(\d+)$/.exec(text) ?? [];
  if (start === undefined) throw new UsageError(`--range takes START-END, in bytes, not "${text}".`);
  return { start: Number(start), end: Number(end) };
}
