import { isIPv4 } from "node:net";
import { RpcError } from "./errors.js";

export const LOOPBACK_HOST = "127.0.0.1";

export function isLoopback(host: string): boolean {
  return isIPv4(host) ? host.startsWith("127.") : ["localhost", "::1", "[::1]"].includes(host);
}

/** For a connection without TLS: credentials travel in the clear, so they must not leave the machine. */
export function requireLoopback(host: string): void {
  if (isLoopback(host)) return;
  throw new RpcError(
    "NEEDS_TLS",
    `${host} is not a loopback address. Any other address needs TLS: give certificates, or use ${LOOPBACK_HOST}.`,
  );
}
