import { type FileSystem, FileSystems, type OpenFileSystem } from "@tusker/filesystem";

/**
 * Each imports its code when a location first needs it, and finds its credentials on the machine where it runs,
 * where that system's own tools look. They never travel with a job.
 */
const REMOTE_SCHEMES: Readonly<Record<string, OpenFileSystem>> = {
  webhdfs: (authority) => openWebHdfs("webhdfs", authority),
  swebhdfs: (authority) => openWebHdfs("swebhdfs", authority),
};

/** What the command, the daemons and task processes can reach: the local disk, `hdfs` and remote stores. */
export function reachableFileSystems(hdfs?: FileSystem): FileSystems {
  return new FileSystems(hdfs ? [hdfs] : [], REMOTE_SCHEMES);
}

async function openWebHdfs(scheme: "webhdfs" | "swebhdfs", authority: string): Promise<FileSystem> {
  const { WebHdfsFileSystem } = await import("@tusker/hdfs/webhdfs-client");
  return new WebHdfsFileSystem({ scheme, authority });
}
