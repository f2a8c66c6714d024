import type { Command } from "commander";
import { type ConfigFlags, repeated, withConfigFlags } from "../../config/flags.js";
import { writeStdout } from "../../stdout.js";
import { type ClusterFlags, folderOf, rackPath, withClusterAndJsonFlags, withClusterFlag } from "../flags.js";
import type { InitFlags } from "./administer.js";
import type { HandedOut } from "./hand-out.js";

type JoinFlags = ClusterFlags & { readonly rack?: string };

export function addMachineCommands(cluster: Command): void {
  const adminCommand = (name: string, about: string): Command =>
    withClusterAndJsonFlags(cluster.command(name).description(about));
  const machineCommand = (name: string, about: string): Command =>
    withClusterFlag(cluster.command(name).description(about)).option(
      "--rack <path>",
      "a worker's rack",
      rackPath,
    );

  withConfigFlags(adminCommand("init", "make the folders and certificates of a cluster of many machines"))
    .requiredOption("--master <[name=]host[:port]>", "one, or three for high availability", repeated)
    .option("--worker <[name=]host[:port]>", "a worker; may be repeated", repeated)
    .option("--nats <url>", "a server of an existing NATS deployment to use; may be repeated", repeated)
    .option("--nats-users <file>", "JSON with that deployment's users for `full` and `files`")
    .option("--nats-ca <file>", "the certificate of its authority, unless that is a public one")
    .action(async (flags: ClusterFlags & InitFlags) => {
      await report(flags, await (await import("./administer.js")).initCluster(await folderOf(flags), flags));
    });
  adminCommand("add", "make the folders of further workers")
    .argument("<workers...>", "each as [name=]host[:port]")
    .action(async (workers: string[], flags: ClusterFlags) => {
      await report(flags, await (await import("./administer.js")).addWorkers(await folderOf(flags), workers));
    });
  withConfigFlags(
    adminCommand("renew", "write every machine's folder anew, with fresh certificates and any new settings"),
  ).action(async (flags: ClusterFlags & ConfigFlags) => {
    await report(flags, await (await import("./administer.js")).renewCluster(await folderOf(flags), flags));
  });
  machineCommand("join", "run this machine's daemons, and restart those that die").action(
    async (flags: JoinFlags) => {
      await (await import("./join.js")).joinCluster(await folderOf(flags), flags.rack);
    },
  );
  machineCommand("unit", "print a systemd unit that runs `join`").action(async (flags: JoinFlags) => {
    await writeStdout((await import("./systemd-unit.js")).systemdUnit(await folderOf(flags), flags.rack));
  });
}

async function report({ json }: ClusterFlags, handedOut: HandedOut): Promise<void> {
  if (json) return writeStdout(`${JSON.stringify(handedOut)}\n`);
  const lines = [
    "Copy each folder to its machine, and run `tusker cluster join` there. Clients need only their folder.",
    ...handedOut.folders.map((folder) => `  ${folder}`),
    `Run \`tusker cluster renew\` before ${handedOut.certificatesExpire.toISOString().slice(0, 10)}, when these certificates expire.`,
  ];
  process.stderr.write(`${lines.join("\n")}\n`);
}
