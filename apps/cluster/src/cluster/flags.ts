import { type Command, InvalidArgumentError, Option } from "commander";
import { NODE_NAME } from "./daemons.js";
import type { ClusterFolder } from "./folder.js";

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

export async function folderOf({ cluster }: ClusterFlags): Promise<ClusterFolder> {
  return new (await import("./folder.js")).ClusterFolder(cluster);
}

export const nodeName = matching(NODE_NAME);
export const rackPath = matching(/^\/[\w.-]{1,100}$/);

function matching(pattern: RegExp): (text: string) => string {
  return (text) => {
    if (pattern.test(text)) return text;
    throw new InvalidArgumentError(
      "Use letters, digits, dots, dashes and underscores; a rack starts with /.",
    );
  };
}
