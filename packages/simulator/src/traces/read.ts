import { readFile, stat } from "node:fs/promises";
import { FileSystems } from "@tusker/filesystem";
import { HistoryFolder, type JobRecord } from "@tusker/mapreduce-core/job-tracker";
import { errorMessage } from "@tusker/rpc";
import { traceOfHistory } from "./history.js";
import { parseSwim } from "./swim.js";
import type { Trace } from "./trace.js";

/** About two million jobs. */
const TRACE_BYTES_MAX = 100e6;

/** Reads a SWIM file, or a JobTracker's history folder. */
export async function readTrace(path: string): Promise<Trace> {
  const unreadable = (error: unknown): never => {
    throw new Error(`${path} cannot be read as a trace: ${errorMessage(error)}`, { cause: error });
  };
  const status = await stat(path).catch(unreadable);
  if (!status.isDirectory()) {
    if (status.size > TRACE_BYTES_MAX)
      throw new Error(`${path} is over ${TRACE_BYTES_MAX / 1e6} MB. Use a part of it.`);
    return parseSwim(await readText(path).catch(unreadable), path);
  }
  const trace = traceOfHistory(await readHistory(path));
  if (trace.length === 0) throw new Error(`${path} holds the history of no job that succeeded.`);
  return trace;
}

export async function readHistory(path: string): Promise<JobRecord[]> {
  const folder = new HistoryFolder(new FileSystems().locate(path));
  const records: JobRecord[] = [];
  for (const jobId of await folder.jobIds()) records.push(await folder.read(jobId));
  return records;
}

async function readText(path: string): Promise<string> {
  const { getBOMEncoding, TextDecoder } = await import("@exodus/bytes/encoding.js");
  const bytes = await readFile(path);
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
}
