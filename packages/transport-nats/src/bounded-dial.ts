import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { NodeTransport } from "@nats-io/transport-node/lib/node_transport.js";

/** The client library's own default. */
const DIAL_MS_MAX = 20_000;

/**
 * The client library gives up on a server that does not answer, but leaves its socket trying. That would
 * keep a process from ending for up to two minutes. It takes no dialler as an option, so its own is replaced.
 */
export function boundDials(): void {
  NodeTransport.prototype.dial = dial;
}

async function dial(
  this: NodeTransport,
  { hostname, port }: { hostname: string; port: number },
): Promise<Socket> {
  const socket = connect({ host: hostname, port, noDelay: true });
  const giveUp = (): Socket => socket.destroy(new Error(`${hostname}:${port} did not answer`));
  const timer = setTimeout(giveUp, this.options.timeout ?? DIAL_MS_MAX);
  await once(socket, "connect").finally(() => clearTimeout(timer));
  return socket;
}
