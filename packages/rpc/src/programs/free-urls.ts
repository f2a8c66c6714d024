import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { errorCode } from "../errors.js";
import { LOOPBACK_HOST } from "../loopback.js";

/** Below the range that systems lend to outgoing connections, one of which could take a dead server's port. */
const PORTS = [10_000, 32_768] as const;

/** Loopback addresses, as `SCHEME://HOST:PORT`, for servers that must know each other's before they start. */
export async function freeUrls(scheme: string, count: number): Promise<string[]> {
  const ports = new Set<number>();
  while (ports.size < count) {
    const port = randomInt(...PORTS);
    if (await isPortFree(port)) ports.add(port);
  }
  return [...ports].map((port) => `${scheme}://${LOOPBACK_HOST}:${port}`);
}

export async function isPortFree(port: number): Promise<boolean> {
  const server = createServer().listen(port, LOOPBACK_HOST);
  try {
    await once(server, "listening");
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE") return false;
    throw error;
  }
  await once(server.close(), "close");
  return true;
}
