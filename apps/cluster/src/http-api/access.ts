import type { IncomingHttpHeaders } from "node:http";
import { isLoopback, RpcError, UNAUTHORIZED } from "@tusker/rpc";
import { bearerToken } from "@tusker/rpc/web";
import type { TokenClaims } from "../token/cluster-tokens.js";

export type Need = "signIn" | "files" | "monitor" | "view" | "operate";

const ALLOWED: Readonly<Record<TokenClaims["rights"], readonly Need[]>> = {
  signIn: ["signIn"],
  read: ["files"],
  write: ["files"],
  monitor: ["monitor"],
  view: ["files", "monitor", "view"],
  operate: ["files", "monitor", "view", "operate"],
};

const MAKERS: Readonly<Record<Need, string>> = {
  signIn: "dashboard",
  files: "token",
  monitor: "token --api monitor",
  view: "token --api view",
  operate: "token --api operate",
};

/** Throws, saying why, unless the token is good. */
export type CheckToken = (token: string) => TokenClaims;

/** Only from this header: a browser adds cookies by itself, for whichever page asks, and URLs get logged. */
export function authenticate(headers: IncomingHttpHeaders, checkToken: CheckToken): TokenClaims {
  const token = bearerToken(headers);
  if (token) return checkToken(token);
  throw new RpcError(
    UNAUTHORIZED,
    "This needs the header `Authorization: Bearer TOKEN`. `tusker token --api view` makes a token.",
  );
}

export function authorize({ rights }: TokenClaims, need: Need): void {
  if (ALLOWED[rights].includes(need)) return;
  throw forbidden(
    `This token (${rights}) does not allow that. \`tusker ${MAKERS[need]}\` makes one that does.`,
  );
}

/** Any page can have a browser call this machine: directly, or under a name that it has pointed here. */
export function refuseOtherSites({ host = "", origin }: IncomingHttpHeaders, ownName: string): void {
  const name = host.replace(/:\d+$/, "").toLowerCase();
  if (name !== ownName && !isLoopback(name))
    throw forbidden(`This server answers only to ${ownName} and localhost.`);
  if (origin !== undefined && origin.replace(/^https?:\/\//, "") !== host)
    throw forbidden("This server answers no other site's pages.");
}

function forbidden(message: string): RpcError {
  return new RpcError("FORBIDDEN", message);
}
