import { resolve } from "node:path";
import type { Config } from "../config/config.js";
import { COMMAND_ENTRY } from "../entries.js";
import type { RunFlags } from "../run/command.js";

/** The start of a command that replays a record of this run. It needs nothing on the PATH, and any directory will do. */
export function replayCommand(jobFile: string, flags: RunFlags, { job }: Config): string[] {
  // The command is kept with the job, and the URL may hold a secret.
  const defines = flags.D?.filter((define) => !job?.notificationUrl || !define.includes(job.notificationUrl));
  const options = {
    "-C": [process.cwd()],
    "--cluster": flags.cluster ? [flags.cluster] : [],
    "--config": flags.config,
    "--files": flags.files,
    "--archives": flags.archives,
    "-D": [...(defines ?? []), ...(flags.reducers === "0" ? ["job.reducers=0"] : [])],
  };
  const words = Object.entries(options).flatMap(([flag, values = []]) =>
    values.flatMap((value) => [flag, value]),
  );
  return [process.execPath, "--inspect-wait", COMMAND_ENTRY, "replay", ...words, resolve(jobFile)];
}
