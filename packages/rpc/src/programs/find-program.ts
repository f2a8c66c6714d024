import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import which from "which";
import { errorMessage } from "../errors.js";

/** A server that others wrote, and the ways to get it. */
export interface Program {
  readonly name: string;
  /** The environment variable that may name it. */
  readonly variable: string;
  readonly homePage: string;
  /** Left out if Debian does not have it. */
  readonly debian?: { readonly package: string; readonly folder: string };
}

const run = promisify(execFile);

/**
 * The path of a program: from its variable, from PATH, or else, on Debian and Ubuntu, from the
 * distribution's package, which is unpacked once into the user's cache.
 */
export async function findProgram(program: Program, env: NodeJS.ProcessEnv = process.env): Promise<string> {
  const { name, variable, homePage, debian } = program;
  const find = (command: string): Promise<string | null> =>
    which(command, { path: env.PATH || "/dev/null", nothrow: true });
  const named = env[variable];
  const installed = await find(named || name);
  if (installed) return installed;
  if (named) throw new Error(`${variable} is ${named}, which is not a program. Correct it or unset it.`);

  const cached = join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tusker", name);
  if (existsSync(cached)) return cached;
  const remedy = `Install it (\`brew install ${name}\`, or see ${homePage}) and put it on PATH or in ${variable}.`;
  if (!debian || !(await find("apt-get"))) throw new Error(`${name} was not found. ${remedy}`);
  try {
    await unpackFromDistribution({ ...program, debian }, cached);
    return cached;
  } catch (cause) {
    const reason = errorMessage(cause).trim().split("\n").at(-1);
    throw new Error(`${name} could not be fetched (${reason}). ${remedy}`, { cause });
  }
}

/** Needs no root: apt works on package lists of its own, and checks signatures as it always does. */
async function unpackFromDistribution({ name, debian }: Required<Program>, target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  const cwd = await mkdtemp(`${target}-`);
  try {
    await mkdir(join(cwd, "lists", "partial"), { recursive: true });
    const ownState = ["-o", `Dir::State::lists=${join(cwd, "lists")}`, "-o", `Dir::Cache=${cwd}`];
    await run("apt-get", [...ownState, "update"], { cwd });
    await run("apt-get", [...ownState, "download", debian.package], { cwd });
    const archive = (await readdir(cwd)).find((file) => file.endsWith(".deb"))!;
    await run("dpkg-deb", ["--extract", archive, "root"], { cwd });
    // One rename, so that a process doing the same at the same time never runs half a file.
    await rename(join(cwd, "root", debian.folder, name), target);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
