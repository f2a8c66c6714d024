import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { writeLines } from "../harness/index.js";
import { Sampler } from "./sampler.js";

export const workloads = ["wordcount", "index", "logs", "join", "sort"] as const;
export type Workload = (typeof workloads)[number];

const fullMegabytes = { wordcount: 256, index: 256, logs: 256, join: 256, sort: 1000 };

export function usualMegabytes(workload: Workload, scale: number): number {
  return Number((fullMegabytes[workload] * scale).toPrecision(3));
}

interface InputFile {
  name: string;
  /** This file's fraction of the input's bytes. */
  share: number;
  line(sample: Sampler, index: number, inputBytes: number): string;
}

const printable = String.fromCharCode(...Array.from({ length: 94 }, (_, offset) => 0x21 + offset));
const logStartMs = Date.UTC(2025, 2, 1);

function accessLogLine(sample: Sampler, index: number): string {
  const client = `192.0.2.${sample.between(0, 255)}`;
  const time = new Date(logStartMs + 20 * index).toISOString();
  const path = `/${sample.word(40)}/${sample.word(5000)}`;
  const status = sample.between(1, 10) <= 6 ? 200 : sample.pick([301, 304, 404, 500]);
  const response = `${status} ${sample.between(0, 49_999)}`;
  return `${client} - - [${time}] "GET ${path} HTTP/1.1" ${response} "-" "${sample.padding(60)}"`;
}

function userLine(sample: Sampler, index: number): string {
  return JSON.stringify({ user: `u${index}`, city: sample.word(2000), plan: sample.padding(8) });
}

/** Orders name a few more users than exist, so that the join has rows to drop. */
function orderLine(sample: Sampler, order: number, inputBytes: number): string {
  const user = `u${sample.between(0, Math.floor(inputBytes / 500))}`;
  return JSON.stringify({ order, user, cents: sample.between(0, 99_999), note: sample.padding(40) });
}

function sortLine(sample: Sampler): string {
  return `${sample.text(printable, 10)}\t${sample.padding(88)}`;
}

const inputFiles: Record<Workload, InputFile[]> = {
  wordcount: [{ name: "text.txt", share: 1, line: (sample) => sample.sentence() }],
  index: [{ name: "docs.tsv", share: 1, line: (sample, id) => `${id}\t${sample.sentence()}` }],
  logs: [{ name: "access.log", share: 1, line: accessLogLine }],
  join: [
    { name: "users.jsonl", share: 0.1, line: userLine },
    { name: "orders.jsonl", share: 0.9, line: orderLine },
  ],
  sort: [{ name: "records.tsv", share: 1, line: sortLine }],
};

/** Writes a workload's input into `folder`. The same seed gives the same bytes. */
export async function generateInput(
  workload: Workload,
  megabytes: number,
  folder: string,
  seed: number,
): Promise<void> {
  const sample = new Sampler(seed);
  await mkdir(folder, { recursive: true });
  for (const file of inputFiles[workload]) {
    await writeLines(join(folder, file.name), linesOf(file, sample, megabytes * 1e6));
  }
}

function* linesOf(file: InputFile, sample: Sampler, inputBytes: number): Generator<string> {
  for (let index = 0, bytes = 0; bytes < file.share * inputBytes; index++) {
    const line = file.line(sample, index, inputBytes);
    bytes += Buffer.byteLength(line) + 1;
    yield line;
  }
}
