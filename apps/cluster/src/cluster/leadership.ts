import type { Listener, Transport } from "@tusker/rpc";
import { type Daemon, daemonName } from "./daemons.js";

/** Shorter than a fail-over: a master that is silent for longer is not leading anyone. */
const ANSWER_MS_MAX = 2000;

/** Lets `isLeading` ask this master. */
export function tellLeadership(
  transport: Transport,
  daemon: Daemon,
  isActive: () => boolean,
): Promise<Listener> {
  return transport.listen(addressOf(daemon), async () => Uint8Array.of(Number(isActive())));
}

/** False for a standby, and for a master that does not answer. */
export function isLeading(transport: Transport, daemon: Daemon): Promise<boolean> {
  return transport
    .request(addressOf(daemon), "isActive", new Uint8Array(0), { timeoutMs: ANSWER_MS_MAX })
    .then(
      ([isActive]) => isActive === 1,
      () => false,
    );
}

function addressOf(daemon: Daemon): string {
  return `leadership-${daemonName(daemon)}`;
}
