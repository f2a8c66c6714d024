import { errorCode, INCOMPATIBLE_VERSION, type Listener, type Transport } from "@tusker/rpc";
import { type Daemon, daemonName } from "./daemons.js";

/** A silent master is paused, overloaded or cut off from NATS. */
export type Leadership = "active" | "standby" | "silent";

/** A master that is silent for longer is being replaced anyway. */
const ANSWER_MS_MAX = 2000;

/** Answers `askLeadership` for this master. */
export function tellLeadership(
  transport: Transport,
  daemon: Daemon,
  isActive: () => boolean,
): Promise<Listener> {
  return transport.listen(addressOf(daemon), async () => Uint8Array.of(Number(isActive())));
}

export function askLeadership(transport: Transport, daemon: Daemon): Promise<Leadership> {
  return transport
    .request(addressOf(daemon), "isActive", new Uint8Array(0), { timeoutMs: ANSWER_MS_MAX })
    .then(([isActive]) => (isActive ? "active" : "standby"), unlessIncompatible("silent"));
}

/** Turns a failure into `fallback`, except a refusal of this version, which no waiting would mend. */
export function unlessIncompatible<const Value>(fallback: Value): (error: unknown) => Value {
  return (error) => {
    if (errorCode(error) === INCOMPATIBLE_VERSION) throw error;
    return fallback;
  };
}

function addressOf(daemon: Daemon): string {
  return `leadership-${daemonName(daemon)}`;
}
