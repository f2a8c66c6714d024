import { LOOPBACK_HOST } from "@tusker/rpc";
import { freeUrls, isPortFree } from "@tusker/rpc/programs";
import type { ClusterDescription } from "./folder.js";

/** Token files and bookmarks name the port, so a cluster keeps it unless another program has taken it while it was down. */
export async function keptAddress(
  { config, ...cluster }: ClusterDescription,
  role: "webhdfs" | "dashboard",
  isRunning: boolean,
): Promise<string> {
  const [port, former] = [config[role]?.port, cluster[role]];
  if (port) return `http://${LOOPBACK_HOST}:${port}`;
  if (former && (isRunning || (await isPortFree(Number(new URL(former).port))))) return former;
  return (await freeUrls("http", 1))[0]!;
}
