import { setTimeout as sleep } from "node:timers/promises";
import type { FileSystem } from "@tusker/filesystem";
import { HdfsFileSystem } from "@tusker/hdfs/client";
import { errorMessage } from "@tusker/rpc";
import type { ClusterConnection } from "../cluster/connection.js";
import type { ClusterFolder } from "../cluster/folder.js";
import { withCallOptions } from "./call-options.js";
import { disturb } from "./disturb.js";
import { faultOf } from "./faults.js";
import { FileLedger } from "./file-ledger.js";
import { masterTrials } from "./masters.js";
import { type RunReport, toSeconds } from "./report.js";
import type { Seeded } from "./seeded.js";
import { digestOf, prepareSort, runSort } from "./sort.js";

export interface Experiment {
  readonly folder: ClusterFolder;
  readonly connection: ClusterConnection;
  readonly random: Seeded;
  readonly runs: number;
  /** Ends all that is under way. The caller aborts it at the latest when the experiment has failed. */
  readonly signal: AbortSignal;
}

/** Sorts undisturbed, then once for each fault. */
export async function* runExperiment({
  folder,
  connection,
  random,
  runs,
  signal,
}: Experiment): AsyncIterable<RunReport> {
  // Without the signal, a write would go on waiting for a cluster that has been taken down.
  const transport = withCallOptions(connection.transport, { signal });
  const hdfs = new HdfsFileSystem({ transport, streams: await connection.blockStreams() });
  const trials = await masterTrials(connection);
  const ledger = new FileLedger(hdfs, random);
  await prepareSort(folder, hdfs, random);
  const expected = await sortAndDigest(folder, hdfs, "/undisturbed", signal);
  // The first sort also pays for cold processes.
  const { ms: undisturbedMs } = await sortAndDigest(folder, hdfs, "/warm", signal);
  const everyFile: string[] = [];

  for (let run = 1; run <= runs; run++) {
    const fault = faultOf(random, run);
    const over = new AbortController();
    const writing = ledger.writeUntil(AbortSignal.any([over.signal, signal]), `/files/${run}`);
    let [isSorting, duringSort] = [true, false];
    const sorting = Promise.allSettled([
      sortAndDigest(folder, hdfs, `/output-${run}`, signal, () => (isSorting = false)),
    ]);
    const target = { folder, transport: connection.transport, trial: trials[fault.role], sorting, signal };
    const { victim, failOverMs, violations } = await sleep(fault.moment * undisturbedMs)
      .then(() => disturb(target, fault, run, () => (duringSort = isSorting)))
      .catch((cause) => {
        throw new Error(`Run ${run} (${fault.kind} ${fault.role}): ${errorMessage(cause)}`, { cause });
      });
    const [sort] = await sorting;
    over.abort();
    signal.throwIfAborted();
    const { acknowledged, failures, slowestMs } = await writing;
    everyFile.push(...acknowledged);
    const sorted = sort.status === "fulfilled" ? sort.value : undefined;
    // A wrong output stays, as evidence.
    if (sorted?.digest === expected.digest) await hdfs.delete(`/output-${run}`, { recursive: true });
    yield {
      run,
      fault: fault.kind,
      role: fault.role,
      victim,
      duringSort,
      sortS: toSeconds(sorted?.ms),
      failOverS: toSeconds(failOverMs),
      files: acknowledged.length,
      failedWrites: failures,
      slowestWriteS: toSeconds(slowestMs),
      violations: [
        ...(sort.status === "rejected" ? [errorMessage(sort.reason)] : []),
        ...(sorted && sorted.digest !== expected.digest
          ? ["The output differs from the undisturbed one."]
          : []),
        ...violations,
        ...(await ledger.audit(run === runs ? everyFile : acknowledged)),
      ],
    };
  }
}

async function sortAndDigest(
  folder: ClusterFolder,
  hdfs: FileSystem,
  output: string,
  signal: AbortSignal,
  ended?: () => void,
): Promise<{ ms: number; digest: string }> {
  const startMs = performance.now();
  await runSort(folder, output, signal).finally(ended);
  const ms = performance.now() - startMs;
  return { ms, digest: await digestOf(hdfs, output) };
}
