import { isIP } from "node:net";
import { isLoopback } from "./loopback.js";

/** A certificate and its private key, in PEM. */
export interface TlsIdentity {
  readonly certificate: string;
  readonly key: string;
}

/** What a server that is called `host` binds to. On its own machine, a name often stands for loopback. */
export function bindAddress(host: string): string {
  return isIP(host) || isLoopback(host) ? host : "0.0.0.0";
}

export function formatUrl(scheme: string, host: string, port: number): string {
  return `${scheme}://${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

/** Without the brackets of an IPv6 address. */
export function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, "");
}
