import { type Command, Option } from "commander";

export const DEFAULT_CLUSTER_FOLDER = ".tusker";

export interface ClusterFlags {
  readonly cluster?: string;
  readonly json?: boolean;
}

export function withClusterFlag(command: Command): Command {
  const about = "the folder with a cluster's address and credentials";
  return command.addOption(new Option("--cluster <dir>", about).env("TUSKER_CLUSTER"));
}

export function withClusterAndJsonFlags(command: Command): Command {
  return withClusterFlag(command).option("--json", "report as JSON");
}
