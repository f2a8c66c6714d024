import { FileSystems, formatLocation } from "@tusker/filesystem";
import { connectJobTracker } from "@tusker/mapreduce-core";
import { ClusterConnection } from "../cluster/connection.js";
import { ClusterFolder } from "../cluster/folder.js";
import { STAGING_FOLDER } from "../cluster/hdfs-folders.js";
import type { Config } from "../config/config.js";
import type { Backend } from "./backend.js";

export async function connectToCluster(
  path: string,
  { job: _, params: __, ...forDaemons }: Config,
): Promise<Backend> {
  if (Object.keys(forDaemons).length > 0) {
    process.stderr.write(
      "tusker: settings of the daemons have no effect on a job. Give them to `tusker cluster up`.\n",
    );
  }
  const folder = new ClusterFolder(path);
  const connection = await ClusterConnection.open(folder.access("full"));
  const hdfs = await connection.hdfs();
  return {
    jobTracker: connectJobTracker(connection.transport),
    fileSystems: new FileSystems([hdfs]),
    stagingFolder: formatLocation(hdfs.scheme, STAGING_FOLDER),
    defaults: folder.description().config.job ?? {},
    close: () => connection.close(),
  };
}
