import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import type { LocalCluster } from "../cluster/local-cluster.js";

export interface Daemon {
  readonly name: string;
  readonly pid: number;
}

export interface Usage {
  readonly memoryBytes: number;
  readonly openFiles: number;
  readonly dataBytes: number;
  readonly logBytes: number;
}

export async function daemonsOf(cluster: LocalCluster): Promise<Daemon[]> {
  const status: { daemons: { role: string; node: string; pid: number }[] } = JSON.parse(
    await cluster.command("cluster status", "--json"),
  );
  return status.daemons.map(({ role, node, pid }) => ({
    name: node === "master" ? role : `${role}-${node}`,
    pid,
  }));
}

/** Linux only. Throws if the daemon has died. */
export async function usageOf(clusterFolder: string, { name, pid }: Daemon): Promise<Usage> {
  const status = await readFile(`/proc/${pid}/status`, "utf8");
  const logs = join(clusterFolder, "logs");
  const ownLogs = (await readdir(logs)).filter((file) => file.startsWith(`${name}.log`));
  return {
    memoryBytes: Number(/^VmRSS:\s*(\d+) kB/m.exec(status)![1]) * 1024,
    openFiles: (await readdir(`/proc/${pid}/fd`)).length,
    dataBytes: await diskBytes([join(clusterFolder, "data", name)]),
    logBytes: await diskBytes(ownLogs.map((file) => join(logs, file))),
  };
}

/** Allocated blocks, so that empty folders count. What is missing, or vanishes meanwhile, takes none. */
async function diskBytes(paths: readonly string[]): Promise<number> {
  const { stdout } = await execa("du", ["--summarize", "--total", "-k", "/dev/null", ...paths], {
    reject: false,
  });
  return Number(/^(\d+)\stotal$/m.exec(stdout)![1]) * 1024;
}
