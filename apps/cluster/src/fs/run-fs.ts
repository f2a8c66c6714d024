import { type FileSystems, type Located, systemUser } from "@tusker/filesystem";
import { ClusterFolder } from "../cluster/folder.js";
import { homeFolder } from "../cluster/hdfs-folders.js";
import { loadConfig } from "../config/load.js";
import { reachableFileSystems } from "../file-systems.js";
import { writeStdout } from "../stdout.js";
import type { FsFlags } from "./command.js";
import { runFsCommand } from "./shell.js";

/** Returns the exit code. */
export async function runFs(words: readonly string[], flags: FsFlags): Promise<number> {
  if (words[0] === "-conf" && words[1] !== undefined)
    return runFs(words.slice(2), { ...flags, config: [...(flags.config ?? []), words[1]] });
  const user = systemUser();
  const { hdfs: layout = {} } = await loadConfig(flags);

  function runIn(fileSystems: FileSystems, clusterFolder?: Located): Promise<number> {
    const localFolder = fileSystems.locate(".");
    return runFsCommand(words, {
      fileSystems,
      folder: clusterFolder ?? localFolder,
      localFolder,
      user,
      layout,
      json: flags.json ?? false,
      stdin: () => process.stdin,
      stdout: writeStdout,
      stderr: (text) => process.stderr.write(text),
    });
  }

  if (!flags.cluster) return runIn(reachableFileSystems());
  const { ClusterConnection } = await import("../cluster/connection.js");
  return ClusterConnection.use(new ClusterFolder(flags.cluster).access("files"), async (connection) => {
    const fs = await connection.hdfs();
    return runIn(reachableFileSystems(fs), { fs, path: homeFolder(user) });
  });
}
