import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { TokenClaims } from "../token/cluster-tokens.js";
import type { Need } from "./access.js";

export interface Environment {
  Bindings: HttpBindings;
  Variables: { claims: TokenClaims };
}

export type Call = Context<Environment>;

export interface Route {
  readonly method: "GET" | "POST" | "PUT";
  readonly path: string;
  readonly needs: Need;
  /** A `Response` is sent as it is, and anything else as JSON. */
  answer(call: Call): object | Promise<object>;
}

export function get(path: string, needs: Need, answer: Route["answer"]): Route {
  return { method: "GET", path, needs, answer };
}
