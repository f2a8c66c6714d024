import { isWithin, OWN_STAGING_PREFIX } from "@tusker/filesystem";
import { startWebHdfs, tuneProcessForUploads } from "@tusker/hdfs/webhdfs-server";
import { SYSTEM_FOLDER } from "../cluster/hdfs-folders.js";
import { listenAddress } from "../cluster/machines/own-machine.js";
import type { RoleContext, Service } from "../cluster/roles.js";
import { ClusterTokens } from "../token/cluster-tokens.js";

export async function serveWebHdfs({ folder, cluster, connection, log }: RoleContext): Promise<Service> {
  if (!cluster.webhdfs) throw new Error("This cluster has no port for WebHDFS yet. Run `tusker cluster up`.");
  const { anonymous = "none" } = cluster.config.webhdfs ?? {};
  const tokens = await ClusterTokens.open(folder);
  tuneProcessForUploads();
  return startWebHdfs({
    fs: await connection.hdfs(),
    port: Number(new URL(cluster.webhdfs).port),
    ...listenAddress(folder, "webhdfs"),
    checkToken: (token) => tokens.checkForFiles(token),
    anonymous: anonymous === "none" ? undefined : anonymous,
    isReserved: belongsToJobs,
    // Params and -cmdenv may hold secrets, and staged input was never put in HDFS for others to read.
    isPrivate: (path) => isWithin(path, SYSTEM_FOLDER),
    log,
  });
}

/** Hashes guard a job's code and side files, but not its staged input, nor output that awaits its commit. */
function belongsToJobs(path: string): boolean {
  return isWithin(path, SYSTEM_FOLDER) || path.includes(`/${OWN_STAGING_PREFIX}`);
}
