import { Argument, type Command } from "commander";
import { type ConfigFlags, withConfigFlags } from "../config/flags.js";
import { shellWord } from "../shell-word.js";
import { wholeNumber } from "../whole-number.js";
import { DEFAULT_SHAPE, MASTER_ROLES, type Role, type Shape, WORKER_ROLES } from "./daemons.js";
import {
  type ClusterFlags,
  folderOf,
  nodeName,
  rackPath,
  withClusterAndJsonFlags,
  withClusterFlag,
} from "./flags.js";
import type { ClusterFolder } from "./folder.js";
import { addMachineCommands } from "./machines/command.js";

export type UpFlags = ClusterFlags & ConfigFlags & Partial<Shape>;

export interface DaemonFlags extends ClusterFlags {
  readonly node?: string;
  readonly rack: string;
  readonly logFile?: string;
}

/** Each node is two processes and their tasks. */
const NODES_MAX = 100;
const nodeCount = wholeNumber(1, NODES_MAX);

export function addClusterCommand(program: Command): void {
  const cluster = program.command("cluster").description("run a cluster, on this machine or on many");
  const subcommand = (name: string, about: string): Command =>
    withClusterAndJsonFlags(cluster.command(name).description(about));

  withConfigFlags(subcommand("up", "start a cluster on this machine, or whichever of its daemons are down"))
    .option("--nodes <n>", `the number of worker nodes (at first ${DEFAULT_SHAPE.nodes})`, nodeCount)
    .option("--racks <r>", `the number of pretend racks (at first ${DEFAULT_SHAPE.racks})`, nodeCount)
    .option("--ha", "from now on, run a standby of each master, three NATS servers and three etcd members")
    .action(async (flags: UpFlags) => {
      const folder = await folderOf(flags);
      await (await import("./up.js")).clusterUp(folder, flags);
      await report(
        folder,
        flags,
        `The cluster is up. To use it: export TUSKER_CLUSTER=${shellWord(folder.path)}`,
      );
      const link = await (await import("../http-api/link.js")).dashboardLink(folder);
      process.stderr.write(`Its dashboard, by a link that signs in once: ${link}\n`);
    });
  subcommand("status", "list the daemons").action(async (flags: ClusterFlags) => {
    await (await import("./status.js")).printStatus(await folderOf(flags), flags.json ?? false);
  });
  subcommand("down", "stop every daemon on this machine, and keep the data").action(
    async (flags: ClusterFlags) => {
      const folder = await folderOf(flags);
      await (await import("./down.js")).clusterDown(folder);
      const subject = folder.description().machine?.name ?? "The cluster";
      await report(folder, flags, `${subject} is down. Its files stay in ${folder.path}.`);
    },
  );
  addMachineCommands(cluster);
}

export function addDaemonCommand(program: Command): void {
  withClusterFlag(program.command("daemon"))
    .description("run one of a cluster's daemons in the foreground")
    .addArgument(new Argument("<role>").choices([...MASTER_ROLES, ...WORKER_ROLES]))
    .option(
      "--node <name>",
      "its node (default: for a worker the host's name, and for a master the first)",
      nodeName,
    )
    .option("--rack <path>", "its rack", rackPath, "/rack1")
    .option("--log-file <file>", "log there, with rotation, and not to stdout")
    .action(async (role: Role, flags: DaemonFlags) => {
      await (await import("./daemon.js")).runDaemon(role, await folderOf(flags), flags);
    });
}

async function report(folder: ClusterFolder, { json }: ClusterFlags, news: string): Promise<void> {
  if (json) await (await import("./status.js")).printStatus(folder, true);
  else process.stderr.write(`${news}\n`);
}
