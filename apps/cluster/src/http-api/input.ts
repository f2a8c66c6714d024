import { RpcError } from "@tusker/rpc";
import { bodyLimit } from "hono/body-limit";
import type { z } from "zod";
import { isNestedTooDeep } from "../config/nesting.js";
import type { Call } from "./route.js";

export const BODY_BYTES_MAX = 16 * 1024;
export const JSON_DEPTH_MAX = 16;

export const limitBody = bodyLimit({
  maxSize: BODY_BYTES_MAX,
  onError(call) {
    // The rest of the body stays unread.
    call.header("Connection", "close");
    throw new RpcError("BODY_TOO_LARGE", `A request's body may have at most ${BODY_BYTES_MAX} bytes.`);
  },
});

export function queryOf<Query>(call: Call, schema: z.ZodType<Query>): Query {
  return checked(call.req.query(), schema, "query");
}

export async function bodyOf<Body>(call: Call, schema: z.ZodType<Body>): Promise<Body> {
  const body: unknown = await call.req.json().catch(() => {
    throw invalid("The body must be JSON.");
  });
  if (isNestedTooDeep(body, JSON_DEPTH_MAX))
    throw invalid(`JSON may be nested at most ${JSON_DEPTH_MAX} deep.`);
  return checked(body, schema, "body");
}

function checked<Value>(raw: unknown, schema: z.ZodType<Value>, part: string): Value {
  const { success, data, error } = schema.safeParse(raw);
  if (success) return data;
  const { path, message } = error.issues[0]!;
  throw invalid(`${[part, ...path].join(".")}: ${message}.`);
}

function invalid(message: string): RpcError {
  return new RpcError("INVALID_ARGUMENT", message);
}
