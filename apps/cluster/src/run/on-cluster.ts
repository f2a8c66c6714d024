import { formatLocation } from "@tusker/filesystem";
import { connectJobTrackerPatiently } from "@tusker/mapreduce-core";
import { ClusterConnection } from "../cluster/connection.js";
import { ClusterFolder } from "../cluster/folder.js";
import { STAGING_FOLDER } from "../cluster/hdfs-folders.js";
import type { Config } from "../config/config.js";
import { reachableFileSystems } from "../file-systems.js";
import type { Backend } from "./backend.js";

export async function connectToCluster(
  path: string,
  { job: _, params: __, hdfs: hdfsSettings = {}, ...forDaemons }: Config,
): Promise<Backend> {
  const { replication, blockSize, ...forNameNode } = hdfsSettings;
  const layout = { ...(replication && { replication }), ...(blockSize && { blockSize }) };
  if (Object.keys({ ...forDaemons, ...forNameNode }).length > 0) {
    process.stderr.write(
      "tusker: settings of the daemons have no effect on a job. Give them to `tusker cluster up`.\n",
    );
  }
  const folder = new ClusterFolder(path);
  const connection = await ClusterConnection.open(folder.access("full"));
  const hdfs = await connection.hdfs();
  const { liveNodes, defaultReplication } = await hdfs.clusterStatus().catch(async (error: unknown) => {
    await connection.close();
    throw error;
  });
  return {
    jobTracker: connectJobTrackerPatiently(connection.transport),
    fileSystems: reachableFileSystems(hdfs),
    stagingFolder: formatLocation(hdfs, STAGING_FOLDER),
    // Just after a restart, few nodes may have reported.
    replicasMax: Math.max(liveNodes, defaultReplication),
    defaults: { ...folder.description().config.job, layout },
    close: () => connection.close(),
  };
}
