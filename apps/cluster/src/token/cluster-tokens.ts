import type { Grant } from "@tusker/hdfs/webhdfs-server";
import { RpcError, UNAUTHORIZED } from "@tusker/rpc";
import { type Expiring, signToken, verifyToken } from "@tusker/rpc/web";
import { type ClusterFolder, randomSecret } from "../cluster/folder.js";
import { UsageError } from "../errors.js";
import type { ApiRights } from "./command.js";

export interface TokenClaims extends Expiring {
  readonly user: string;
  readonly rights: Grant["rights"] | ApiRights | "signIn";
  /** Only a ticket that signs in has these two. It works once, at the dashboard with that URL. */
  readonly id?: string;
  readonly dashboard?: string;
}

/** Their key opens nothing else, so no token is of any use on NATS, a DataNode or a TaskTracker. */
export class ClusterTokens {
  readonly #folder: ClusterFolder;

  static async open(folder: ClusterFolder): Promise<ClusterTokens> {
    if (folder.description().masters && !folder.hasSecret("tokens"))
      throw new UsageError(
        "Only a master's folder, or the one that `cluster init` was given, can make tokens.",
      );
    await folder.issueSecret("tokens", newKey);
    return new ClusterTokens(folder);
  }

  private constructor(folder: ClusterFolder) {
    this.#folder = folder;
  }

  issue(claims: TokenClaims): string {
    return signToken(this.#folder.secret("tokens").key, claims);
  }

  /** Reads the key each time, so that a revocation holds at once. */
  check(token: string): TokenClaims {
    return verifyToken(this.#folder.secret("tokens").key, token, Date.now());
  }

  checkForFiles(token: string): Grant {
    const { user, rights } = this.check(token);
    if (rights === "read" || rights === "write") return { user, rights };
    throw new RpcError(UNAUTHORIZED, "That token is for the HTTP API. `tusker token` makes one for files.");
  }

  revokeAll(): Promise<void> {
    return this.#folder.replaceSecret("tokens", newKey());
  }
}

function newKey(): { key: string } {
  return { key: randomSecret() };
}
