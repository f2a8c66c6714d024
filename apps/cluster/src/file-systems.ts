import { type FileSystem, FileSystems, type OpenFileSystem } from "@tusker/filesystem";

/**
 * Each imports its code when a location first needs it, and finds its credentials on the machine where it runs,
 * where that system's own tools look. They never travel with a job.
 */
const REMOTE_SCHEMES: Readonly<Record<string, OpenFileSystem>> = {
  s3: openS3,
  webhdfs: (authority) => openWebHdfs("webhdfs", authority),
  swebhdfs: (authority) => openWebHdfs("swebhdfs", authority),
};

/** What the command, the daemons and task processes can reach: the local disk, `hdfs` and remote stores. */
export function reachableFileSystems(hdfs?: FileSystem): FileSystems {
  return new FileSystems(hdfs ? [hdfs] : [], REMOTE_SCHEMES);
}

/** Whether a file appears there only once it is whole, and cannot be renamed. */
export function isObjectStore({ scheme }: FileSystem): boolean {
  return scheme === "s3";
}

async function openS3(bucket: string): Promise<FileSystem> {
  // The warning is about later releases of the SDK than the one that is bundled.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const { S3FileSystem } = await import("@tusker/filesystem-s3");
  return new S3FileSystem({ bucket });
}

async function openWebHdfs(scheme: "webhdfs" | "swebhdfs", authority: string): Promise<FileSystem> {
  const { WebHdfsFileSystem } = await import("@tusker/hdfs/webhdfs-client");
  return new WebHdfsFileSystem({ scheme, authority });
}
