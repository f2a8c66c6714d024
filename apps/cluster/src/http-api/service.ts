import type { RequestListener } from "node:http";
import { isSameSecret, listenHttp } from "@tusker/rpc/web";
import { listenAddress } from "../cluster/machines/own-machine.js";
import type { RoleContext, Service } from "../cluster/roles.js";
import { DASHBOARD_FOLDER } from "../entries.js";
import { ClusterTokens, type TokenClaims } from "../token/cluster-tokens.js";
import { SignInDesk } from "./sign-in.js";

/** A path of the greatest length fits, even with every byte escaped. */
const HEADER_BYTES_MAX = 128 * 1024;

export async function serveDashboard({ folder, cluster, connection, log }: RoleContext): Promise<Service> {
  if (!cluster.dashboard)
    throw new Error("This cluster has no port for its dashboard yet. Run `tusker cluster up`.");
  const url = new URL(cluster.dashboard);
  const tokens = await ClusterTokens.open(folder);
  const signIn = new SignInDesk(cluster.dashboard, (claims) => tokens.issue(claims), Date.now());

  function checkToken(token: string): TokenClaims {
    const { full, files } = connection.access;
    if (isSameSecret(token, full!.token)) return { user: "full", rights: "operate", expiresMs: Infinity };
    if (isSameSecret(token, files.token)) return { user: "files", rights: "write", expiresMs: Infinity };
    return tokens.check(token);
  }

  async function load(): Promise<RequestListener> {
    const { createApi } = await import("./app.js");
    const { connectJobTrackerPatiently } = await import("@tusker/mapreduce-core");
    const masters = {
      jobTracker: connectJobTrackerPatiently(connection.transport),
      hdfs: await connection.hdfs(),
      trackerStreams: await connection.trackerStreams(),
    };
    return createApi({
      masters,
      checkToken,
      signIn,
      hostName: url.hostname,
      pagesFolder: DASHBOARD_FOLDER,
      log,
    });
  }

  // Loaded by the first request, so that `cluster up` does not wait for it.
  let api: Promise<RequestListener> | undefined;
  const address = {
    port: Number(url.port),
    ...listenAddress(folder, "dashboard"),
    headerBytesMax: HEADER_BYTES_MAX,
  };
  return listenHttp(address, async (request, response) => {
    api ??= load();
    (await api)(request, response);
  });
}
