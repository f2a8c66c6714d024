import { type Command, Option } from "commander";
import { type ClusterFlags, withClusterAndJsonFlags } from "../cluster/flags.js";

const API_RIGHTS = ["monitor", "view", "operate"] as const;
export type ApiRights = (typeof API_RIGHTS)[number];

export interface TokenFlags extends ClusterFlags {
  readonly api?: ApiRights;
  readonly write?: boolean;
  readonly user?: string;
  readonly expires: string;
  readonly hadoopFile?: string;
  readonly revokeAll?: boolean;
}

export function addTokenCommand(program: Command): void {
  const revokeAll = new Option("--revoke-all", "instead, end every token made so far");
  withClusterAndJsonFlags(program.command("token"))
    .description("print a token for a cluster's files, to use with WebHDFS, or for its HTTP API")
    .addOption(new Option("--read", "allow only reading (the default)").conflicts("write"))
    .option("--write", "allow changes too")
    .addOption(
      new Option("--api <rights>", "make it for the HTTP API")
        .choices(API_RIGHTS)
        .conflicts(["read", "write", "hadoopFile"]),
    )
    .option("--user <name>", "the owner of what it creates (default: you)")
    .option("--expires <time>", "how long it lasts", "30d")
    .option("--hadoop-file <file>", "instead of printing it, write it for HADOOP_TOKEN_FILE_LOCATION")
    .addOption(revokeAll.conflicts(["read", "write", "api", "user", "expires", "hadoopFile"]))
    .action(async (flags: TokenFlags) => {
      await (await import("./token.js")).runToken(flags);
    });
}
