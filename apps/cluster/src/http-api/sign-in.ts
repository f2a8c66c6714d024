import { randomUUID } from "node:crypto";
import { RpcError, UNAUTHORIZED } from "@tusker/rpc";
import type { TokenClaims } from "../token/cluster-tokens.js";
import type { Session } from "./types.js";

const LINK_MS = 3_600_000;
const SESSION_MS = 12 * 3_600_000;

export type IssueToken = (claims: TokenClaims) => string;

/**
 * A browser sends a fragment to no server, in no `Referer`. It may keep it in its history, though,
 * so a link holds only a ticket, which is exchanged once for a session's token.
 */
export function signInLink(url: string, issue: IssueToken, user: string, nowMs: number): string {
  const ticket = issue({
    rights: "signIn",
    user,
    id: randomUUID(),
    dashboard: url,
    expiresMs: nowMs + LINK_MS,
  });
  return `${url}/#sign-in=${ticket}`;
}

export class SignInDesk {
  readonly #url: string;
  readonly #issue: IssueToken;
  readonly #openedMs: number;
  /** When each used ticket expires, by its id. */
  readonly #used = new Map<string | undefined, number>();

  constructor(url: string, issue: IssueToken, openedMs: number) {
    this.#url = url;
    this.#issue = issue;
    this.#openedMs = openedMs;
  }

  redeem({ id, dashboard, user, expiresMs }: TokenClaims, nowMs: number): Session {
    // Masters share the key, but not which tickets they have taken.
    if (dashboard !== this.#url) throw new RpcError(UNAUTHORIZED, `That link is for ${dashboard} only.`);
    for (const [used, endMs] of this.#used) if (endMs < nowMs) this.#used.delete(used);
    // An earlier daemon may have taken a ticket that is older than this one.
    if (this.#used.has(id) || expiresMs - LINK_MS < this.#openedMs)
      throw new RpcError(UNAUTHORIZED, "That link has been used, or the dashboard has restarted since.");
    this.#used.set(id, expiresMs);
    const session = { user, rights: "operate", expiresMs: nowMs + SESSION_MS } as const;
    return { token: this.#issue(session), expiresMs: session.expiresMs };
  }
}
