import {
  type CallOptions,
  type CancelTimer,
  type Clock,
  connect,
  every,
  RpcError,
  type ServiceClient,
  type Transport,
  UNAVAILABLE,
} from "@tusker/rpc";
import { NAME_NODE_ADDRESS } from "./addresses.js";
import { NameNodeDefinition } from "./generated/name_node.js";

const PROBE_INTERVAL_MS = 200;
const PROBE_TIMEOUT_MS = 1000;

interface OverdueCall {
  /** The latest that was known when it was sent. */
  readonly epoch: number;
  readonly controller: AbortController;
}

/**
 * Gives up on calls to a NameNode that has been replaced. One that is paused or cut off refuses nothing, so
 * its callers would sit out their timeouts. While any call is overdue, this asks who is in charge now.
 */
export class EpochWatch {
  readonly #transport: Transport;
  readonly #clock: Clock;
  readonly #nameNode: ServiceClient<typeof NameNodeDefinition>;
  readonly #overdue = new Set<OverdueCall>();
  #stopProbing: CancelTimer | undefined;
  #epoch = 0;

  constructor(transport: Transport, clock: Clock) {
    this.#transport = transport;
    this.#clock = clock;
    this.#nameNode = connect(transport, NAME_NODE_ADDRESS, NameNodeDefinition);
  }

  /** The latest heard of, or 0. */
  get epoch(): number {
    return this.#epoch;
  }

  hear(epoch: number): void {
    this.#epoch = Math.max(this.#epoch, epoch);
    for (const call of this.#overdue) if (call.epoch < this.#epoch) call.controller.abort(replaced());
  }

  /** The transport's `request`, for calls that a NameNode in good health may hold for `holdMs`. */
  requester(holdMs = 0): Transport["request"] {
    return async (address, method, message, options: CallOptions = {}) => {
      const { signal } = options;
      signal?.throwIfAborted();
      const call = { epoch: this.#epoch, controller: new AbortController() };
      // Not `AbortSignal.any`, which on Node 20 leaks a little for each call under a long-lived signal.
      const passOn = (): void => call.controller.abort(signal?.reason);
      signal?.addEventListener("abort", passOn);
      const cancelTimer = this.#clock.after(holdMs + PROBE_INTERVAL_MS, () => this.#watch(call));
      try {
        const watched = { ...options, signal: call.controller.signal };
        return await this.#transport.request(address, method, message, watched);
      } finally {
        cancelTimer();
        signal?.removeEventListener("abort", passOn);
        this.#release(call);
      }
    };
  }

  #watch(call: OverdueCall): void {
    this.#overdue.add(call);
    if (this.#stopProbing) return;
    const probing = new AbortController();
    // Probes overlap, since any of them may be sent to the NameNode that does not answer.
    const probe = (): void =>
      void this.#nameNode.epoch({}, { timeoutMs: PROBE_TIMEOUT_MS, signal: probing.signal }).then(
        ({ epoch }) => this.hear(epoch),
        () => {},
      );
    const cancelTimer = every(this.#clock, PROBE_INTERVAL_MS, probe);
    this.#stopProbing = () => {
      cancelTimer();
      probing.abort();
    };
    probe();
  }

  #release(call: OverdueCall): void {
    if (!this.#overdue.delete(call) || this.#overdue.size > 0) return;
    this.#stopProbing?.();
    this.#stopProbing = undefined;
  }
}

export function replaced(): RpcError {
  return new RpcError(UNAVAILABLE, "The NameNode that was called has been replaced by a later one.");
}
