import type { IncomingHttpHeaders } from "node:http";
import { errorMessage, isLoopback } from "@tusker/rpc";
import { bearerToken } from "@tusker/rpc/web";
import { decodeDelegation, type HadoopToken, tokenKind } from "../hadoop-tokens.js";
import type { Query } from "./call.js";
import { RemoteException } from "./exceptions.js";

export type Rights = "read" | "write";

/** Who a caller is, and what it may do. */
export interface Grant {
  readonly user: string;
  readonly rights: Rights;
}

export interface AccessPolicy {
  /** Throws, saying why, unless the token is good. */
  readonly checkToken: (token: string) => Grant;
  /** What a request without a token may do. Left out, nothing. */
  readonly anonymous?: Rights | undefined;
  /** Paths that no request may create, change, move or delete. */
  readonly isReserved?: (path: string) => boolean;
  /** Files whose bytes no request may read. They are still listed and counted. */
  readonly isPrivate?: (path: string) => boolean;
}

/** Hadoop's name for a caller that gives none. */
const NAMELESS_USER = "dr.who";

/** Wraps a token of `signToken` for the Hadoop clients of the server at `url`, which must give an IP address. */
export function toHadoopToken(token: string, url: URL): HadoopToken {
  const [identifier, password] = token.split(".").map((part) => Buffer.from(part));
  return { identifier: identifier!, password: password!, kind: tokenKind(url), service: url.host };
}

export function authenticate(policy: AccessPolicy, query: Query, headers: IncomingHttpHeaders): Grant {
  try {
    const delegation = query.get("delegation");
    const token = bearerToken(headers) ?? (delegation && fromDelegation(delegation));
    if (token) return policy.checkToken(token);
  } catch (error) {
    // Hadoop's client shows the message of a 403, and not that of a 401.
    throw new RemoteException("InvalidToken", errorMessage(error));
  }
  if (policy.anonymous && !mayBeFromWebPage(headers)) {
    return { user: query.get("user.name") || NAMELESS_USER, rights: policy.anonymous };
  }
  throw new RemoteException("SecurityException", "This server needs a token. `tusker token` makes one.");
}

export function authorizeChange(policy: AccessPolicy, grant: Grant, paths: readonly string[]): void {
  requireWriter(grant);
  const reserved = paths.find((path) => policy.isReserved?.(path));
  if (reserved === undefined) return;
  const message = `Permission denied: ${reserved} is kept for the cluster's own jobs. Choose another path.`;
  throw new RemoteException("AccessControlException", message);
}

export function authorizeReading(policy: AccessPolicy, path: string): void {
  if (!policy.isPrivate?.(path)) return;
  const message = `Permission denied: ${path} is private to the cluster's own jobs. Read it with \`tusker fs\`.`;
  throw new RemoteException("AccessControlException", message);
}

export function requireWriter({ user, rights }: Grant): void {
  if (rights === "write") return;
  const message = `Permission denied: ${user} may only read. \`tusker token --write\` makes a token for writing.`;
  throw new RemoteException("AccessControlException", message);
}

/** Some clients can send only this parameter, so it takes a bare token too. Base64 has no dots. */
function fromDelegation(delegation: string): string {
  if (delegation.includes(".")) return delegation;
  try {
    const { identifier, password } = decodeDelegation(delegation);
    return `${Buffer.from(identifier)}.${Buffer.from(password)}`;
  } catch (error) {
    throw new Error(`The delegation token cannot be read: ${errorMessage(error)}.`);
  }
}

/** Any page can have a browser call this machine: directly, or under a name that it has pointed here. */
function mayBeFromWebPage({ origin, host = "" }: IncomingHttpHeaders): boolean {
  return origin !== undefined || !isLoopback(host.replace(/:\d+$/, ""));
}
