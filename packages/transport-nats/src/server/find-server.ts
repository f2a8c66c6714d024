import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { errorMessage } from "@tusker/rpc";
import which from "which";

const PROGRAM = "nats-server";
const HOW_TO_INSTALL =
  "Install it (`brew install nats-server`, or see https://nats.io/download) and put it on PATH or in NATS_SERVER.";

const run = promisify(execFile);

/**
 * The path of nats-server: from `NATS_SERVER`, from PATH, or else, on Debian and Ubuntu, from the
 * distribution's package, which is unpacked once into the user's cache.
 */
export async function findNatsServer(env: NodeJS.ProcessEnv = process.env): Promise<string> {
  const find = (program: string): Promise<string | null> =>
    which(program, { path: env.PATH || "/dev/null", nothrow: true });
  const installed = await find(env.NATS_SERVER || PROGRAM);
  if (installed) return installed;
  if (env.NATS_SERVER) {
    throw new Error(`NATS_SERVER is ${env.NATS_SERVER}, which is not a program. Correct it or unset it.`);
  }

  const cached = join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tusker", PROGRAM);
  if (existsSync(cached)) return cached;
  if (!(await find("apt-get"))) throw new Error(`${PROGRAM} was not found. ${HOW_TO_INSTALL}`);
  try {
    await unpackFromDistribution(cached);
    return cached;
  } catch (cause) {
    const reason = errorMessage(cause).trim().split("\n").at(-1);
    throw new Error(`${PROGRAM} could not be fetched (${reason}). ${HOW_TO_INSTALL}`, { cause });
  }
}

/** Needs no root: apt works on package lists of its own, and checks signatures as it always does. */
async function unpackFromDistribution(target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  const cwd = await mkdtemp(`${target}-`);
  try {
    await mkdir(join(cwd, "lists", "partial"), { recursive: true });
    const ownState = ["-o", `Dir::State::lists=${join(cwd, "lists")}`, "-o", `Dir::Cache=${cwd}`];
    await run("apt-get", [...ownState, "update"], { cwd });
    await run("apt-get", [...ownState, "download", PROGRAM], { cwd });
    const archive = (await readdir(cwd)).find((name) => name.endsWith(".deb"))!;
    await run("dpkg-deb", ["--extract", archive, "root"], { cwd });
    // One rename, so that a process doing the same at the same time never runs half a file.
    await rename(join(cwd, "root", "usr", "sbin", PROGRAM), target);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
