import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { RpcError, UNAUTHORIZED } from "../errors.js";

export interface Expiring {
  readonly expiresMs: number;
}

export function bearerToken({ authorization = "" }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(.+)$/i.exec(authorization)?.[1];
}

/** Takes the same time wherever the two differ, and whatever their lengths. */
export function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

/** `CLAIMS.SIGNATURE`: anyone can read the claims, and a server needs only the key to trust them. */
export function signToken<Claims extends Expiring>(key: string, claims: Claims): string {
  return withSignature(key, Buffer.from(JSON.stringify(claims)).toString("base64url"));
}

/** No error repeats the token. */
export function verifyToken<Claims extends Expiring>(key: string, token: string, nowMs: number): Claims {
  const [encoded = ""] = token.split(".");
  if (!isSameSecret(token, withSignature(key, encoded)))
    throw new RpcError(UNAUTHORIZED, "The token is not this cluster's, or it has been revoked.");
  const claims: Claims = JSON.parse(Buffer.from(encoded, "base64url").toString());
  if (nowMs < claims.expiresMs) return claims;
  throw new RpcError(UNAUTHORIZED, `The token expired at ${new Date(claims.expiresMs).toISOString()}.`);
}

function withSignature(key: string, encoded: string): string {
  return `${encoded}.${createHmac("sha256", key).update(encoded).digest("base64url")}`;
}
