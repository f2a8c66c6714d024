import { errorCode, errorMessage, TIMEOUT, UNAUTHORIZED, UNAVAILABLE } from "@tusker/rpc";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Failure } from "./types.js";

const STATUSES: Readonly<Record<string, ContentfulStatusCode>> = {
  INVALID_ARGUMENT: 400,
  INVALID_PAGE: 400,
  INVALID_PATH: 400,
  IS_DIRECTORY: 400,
  NOT_DIRECTORY: 400,
  [UNAUTHORIZED]: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  UNKNOWN_JOB: 404,
  JOB_ENDED: 409,
  FILE_CHANGED: 409,
  ATTEMPTS_EXPIRED: 410,
  BODY_TOO_LARGE: 413,
  BLOCK_UNREADABLE: 503,
  SAFE_MODE: 503,
  [UNAVAILABLE]: 503,
  [TIMEOUT]: 503,
};

export function describeFailure(error: unknown): { status: ContentfulStatusCode; body: Failure } {
  const code = errorCode(error) ?? "INTERNAL";
  return { status: STATUSES[code] ?? 500, body: { error: { code, message: errorMessage(error) } } };
}
