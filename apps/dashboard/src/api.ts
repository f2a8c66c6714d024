import type { Failure, Session } from "#api";
import { beginSession, currentSession, endSession } from "./session.js";

export type Query = Readonly<Record<string, string | undefined>>;

interface Options {
  readonly method?: "POST" | "PUT";
  readonly body?: object;
  readonly signal?: AbortSignal;
  readonly token?: string;
}

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export async function call<Reply>(path: string, options: Options = {}): Promise<Reply> {
  const { body, token = currentSession().token, ...init } = options;
  const response = await fetch(`api/${path}`, {
    ...init,
    headers: { Authorization: `Bearer ${token}` },
    body: body ? JSON.stringify(body) : null,
  }).catch(() => {
    throw new Error("The dashboard's daemon does not answer. `tusker cluster up` restarts it.");
  });
  if (response.ok) return response.json();
  const { error }: Failure = await response.json();
  if (response.status === 401 && token === currentSession().token) endSession(error.message);
  throw new Error(error.message);
}

/** Trades the ticket of a sign-in link for a session, and takes it out of the address first. */
export async function redeemLink(): Promise<void> {
  const ticket = /^#sign-in=([\w.-]+)$/.exec(location.hash)?.[1];
  if (!ticket) return;
  history.replaceState(null, "", "#/jobs");
  try {
    beginSession((await call<Session>("sessions", { method: "POST", token: ticket })).token);
  } catch (error) {
    // A spent link, which any site could open, does not end a session.
    if (!currentSession().token) endSession((error as Error).message);
  }
}
