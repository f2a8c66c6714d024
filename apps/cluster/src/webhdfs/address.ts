import { LOOPBACK_HOST } from "@tusker/rpc";
import { freeUrls, isPortFree } from "@tusker/rpc/programs";
import type { ClusterDescription } from "../cluster/folder.js";

/** Hadoop's token files name the port, so a cluster keeps it unless another program has taken it while it was down. */
export async function webHdfsAddress(
  { webhdfs, config }: ClusterDescription,
  isRunning: boolean,
): Promise<string> {
  if (config.webhdfs?.port) return `http://${LOOPBACK_HOST}:${config.webhdfs.port}`;
  if (webhdfs && (isRunning || (await isPortFree(Number(new URL(webhdfs).port))))) return webhdfs;
  return (await freeUrls("http", 1))[0]!;
}
