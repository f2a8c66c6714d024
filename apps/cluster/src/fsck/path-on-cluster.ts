import { FileSystems, systemUser } from "@tusker/filesystem";
import type { HdfsFileSystem } from "@tusker/hdfs/client";
import { homeFolder } from "../cluster/hdfs-folders.js";
import { UsageError } from "../errors.js";
import { locate } from "../fs/items.js";

/** Reads an operand as `tusker fs` does, for a command that makes no sense on a local file. */
export function pathOnCluster(hdfs: HdfsFileSystem, operand: string): string {
  const { fs, path } = locate(operand, { fs: hdfs, path: homeFolder(systemUser()) }, new FileSystems([hdfs]));
  if (fs !== hdfs) throw new UsageError(`${operand} is local. This command takes only a cluster's files.`);
  return path;
}
