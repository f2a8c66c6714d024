import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { identify } from "../../src/cluster/process-identity.js";
import { COMMAND_ENTRY } from "../../src/entries.js";

export interface DaemonStatus {
  role: string;
  node: string;
  rack: string;
  pid: number | null;
  active: boolean;
}

export const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

export const eventually = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 60_000, interval: 100 });

/** A user's project with one cluster of real processes, shared by the tests of a file. */
export function useCluster(...upFlags: string[]) {
  const project = clusterProject();
  beforeAll(() => project.tusker("cluster", "up", ...upFlags));
  afterAll(async () => {
    await project.tusker("cluster", "down");
    rmSync(project.cwd, { recursive: true });
  });
  return project;
}

/** A temporary folder in which commands run, with a cluster's folder inside it. */
export function clusterProject() {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "tusker-test-")));
  const folder = join(cwd, "my cluster");

  function start(...args: string[]) {
    const child = spawn(process.execPath, [COMMAND_ENTRY, ...args], {
      cwd,
      env: { ...process.env, TUSKER_CLUSTER: folder },
    });
    const exited = new Promise<number | null>((resolve) => child.on("close", resolve));
    const stderr = text(child.stderr);
    async function result() {
      const bytes = await buffer(child.stdout);
      return { bytes, stdout: bytes.toString(), stderr: await stderr, code: await exited };
    }
    return { child, result };
  }

  const attempt = (...args: string[]) => start(...args).result();

  async function succeed(...args: string[]) {
    const result = await attempt(...args);
    expect(result.code, result.stderr || result.stdout).toBe(0);
    return result;
  }

  const json = async (...args: string[]) => JSON.parse((await succeed(...args, "--json")).stdout);
  const daemons = async (): Promise<DaemonStatus[]> => (await json("cluster", "status")).daemons;

  return {
    cwd,
    folder,
    start,
    attempt,
    json,
    daemons,
    tusker: async (...args: string[]) => (await succeed(...args)).stdout,
    digestOf: async (path: string) => digest((await succeed("fs", "-cat", path)).bytes),
    write: (name: string, content: string | Uint8Array) => writeFileSync(join(cwd, name), content),
    /** The digest of each file in a local folder, by name. */
    digests: (name: string) =>
      Object.fromEntries(
        readdirSync(join(cwd, name)).map((file) => [file, digest(readFileSync(join(cwd, name, file)))]),
      ),

    async kill(chosen: (daemon: DaemonStatus) => boolean) {
      const pids = (await daemons()).filter(chosen).flatMap(({ pid }) => pid ?? []);
      expect(pids).not.toEqual([]);
      for (const pid of pids) process.kill(pid, "SIGKILL");
      await eventually(() => expect(pids.filter(identify)).toEqual([]));
    },
  };
}

/** Starts a word count, and resolves when it is in its map, where it stays until `finish`. */
export async function gatedJob({ cwd, write, start }: ReturnType<typeof useCluster>) {
  const [reached, gate] = ["reached", "gate"].map((name) => JSON.stringify(join(cwd, name)));
  write("gated.txt", "b a b\n");
  write(
    "gated.ts",
    `import { existsSync, writeFileSync } from "node:fs";
    import { setTimeout } from "node:timers/promises";
    import { defineJob } from "tusker";
    export default defineJob({
      async map(line, { emit }) {
        writeFileSync(${reached}, "");
        while (!existsSync(${gate})) await setTimeout(50);
        for (const word of line.split(" ")) emit(word, 1);
      },
      combine: (a, b) => a + b,
    });`,
  );
  const { child, result } = start("run", "gated.ts", "gated.txt");
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = result();
  await eventually(() => expect(existsSync(join(cwd, "reached"))).toBe(true));
  return {
    expected: "a\t1\nb\t2\n",
    finish() {
      write("gate", "");
      return ended;
    },
  };
}
