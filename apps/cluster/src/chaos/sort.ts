import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { FileSystem } from "@tusker/filesystem";
import type { ClusterFolder } from "../cluster/folder.js";
import { COMMAND_ENTRY } from "../entries.js";
import type { Seeded } from "./seeded.js";

const JOB_FILE = "sort.ts";
const JOB = `import { defineJob, keyValue } from "tusker";\nexport default defineJob({ input: keyValue() });\n`;
const INPUT = "/input";
const RECORDS = 160_000;
/** Far beyond any recovery. */
const SORT_MS_MAX = 120_000;

/** Writes the job, and 16 MB of lines in blocks of 2 MiB. Keys repeat, so the order of their values counts too. */
export async function prepareSort(folder: ClusterFolder, hdfs: FileSystem, random: Seeded): Promise<void> {
  await writeFile(join(folder.path, JOB_FILE), JOB);
  const noise = random.bytes("input", 72 * RECORDS).toString("base64");
  const lines = noise.replace(/(.{3})(.{93})/g, "$1\t$2...\n");
  await hdfs.write(INPUT, [Buffer.from(lines)], { blockSize: 2 << 20 });
}

/** Runs `tusker run`, as a user would. */
export async function runSort(folder: ClusterFolder, output: string, signal: AbortSignal): Promise<void> {
  const args = [
    "run",
    JOB_FILE,
    `hdfs://${INPUT}`,
    "-o",
    `hdfs://${output}`,
    "--reducers=3",
    "--split-size=2MB",
  ];
  const options = { cwd: folder.path, signal, timeout: SORT_MS_MAX, killSignal: "SIGKILL" } as const;
  try {
    await promisify(execFile)(process.execPath, [COMMAND_ENTRY, ...args, "--cluster", folder.path], options);
  } catch (cause) {
    const { killed, stderr } = cause as { killed?: boolean; stderr?: string };
    const reason = killed ? `It had not ended after ${SORT_MS_MAX / 1000} s.` : stderr?.trim();
    throw new Error(`The sort failed. ${reason}`, { cause });
  }
}

/** Of the names and bytes of a folder's files. */
export async function digestOf(hdfs: FileSystem, folder: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const { path, size } of hdfs.list(folder)) {
    hash.update(`${path.slice(folder.length)} ${size}\n`);
    for await (const chunk of hdfs.read(path)) hash.update(chunk);
  }
  return hash.digest("hex");
}
