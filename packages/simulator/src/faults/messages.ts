import {
  checkMessageSize,
  PendingReply,
  type RequestHandler,
  RpcError,
  type Transport,
  toRpcError,
  UNAVAILABLE,
} from "@tusker/rpc";
import type { Network } from "./network.js";
import type { Process } from "./process.js";

interface Subscription {
  readonly process: Process;
  readonly handler: RequestHandler;
}

export interface Answer {
  readonly address: string;
  readonly method: string;
  readonly by: Process;
  readonly askedMs: number;
}

/**
 * Requests as NATS carries them: to everyone who listens at an address, with the first reply counting.
 * It is harsher than NATS in that a request may run twice.
 */
export class Messages {
  /** Told of each request that succeeds. */
  onAnswer: (answer: Answer) => void = () => {};
  readonly #network: Network;
  readonly #subscriptions = new Map<string, Set<Subscription>>();

  constructor(network: Network) {
    this.#network = network;
  }

  transportOf(process: Process): Transport {
    return {
      request: async (address, method, request, options) => {
        checkMessageSize(method, request);
        const reply = new PendingReply(process.clock, address, method, options);
        if (process.isAlive) this.#ask(process, { address, method, request }, reply);
        return reply.promise;
      },
      listen: async (address, handler) => {
        const subscription = { process, handler };
        const subscriptions = this.#subscriptions.get(address) ?? new Set();
        this.#subscriptions.set(address, subscriptions.add(subscription));
        const close = async (): Promise<void> => void subscriptions.delete(subscription);
        process.atDeath.add(close);
        return { close };
      },
      close: async () => {},
    };
  }

  #ask(
    caller: Process,
    call: { address: string; method: string; request: Uint8Array },
    reply: PendingReply,
  ): void {
    const { address, method, request } = call;
    const askedMs = caller.world.nowMs;
    const listeners = [...(this.#subscriptions.get(address) ?? [])];
    const copies = listeners.flatMap((listener) =>
      this.#network.repeats() ? [listener, listener] : listener,
    );
    let alive = copies.length;
    const fail = (delayMs: number): void => {
      caller.clock.after(delayMs, () =>
        reply.reject(new RpcError(UNAVAILABLE, `${address} did not answer.`)),
      );
    };
    const lose = (): void => {
      if (--alive === 0) fail(this.#network.noticeMs());
    };
    if (alive === 0) fail(2);

    for (const listener of copies) {
      const { process, handler } = listener;
      const loseCopy = (): void => lose();
      const answer = (settle: () => void): void => {
        if (!process.atDeath.delete(loseCopy) || !process.isAlive) return;
        this.#send(process, caller, settle, lose);
      };
      const succeed = (bytes: Uint8Array): void => {
        this.onAnswer({ address, method, by: process, askedMs });
        answer(() => reply.resolve(bytes));
      };
      const drop = (): void => void (process.atDeath.delete(loseCopy) && lose());
      const run = (): void => {
        if (!this.#subscriptions.get(address)!.has(listener)) drop();
        else handler(method, request).then(succeed, (error) => answer(() => reply.reject(toRpcError(error))));
      };
      process.atDeath.add(loseCopy);
      this.#send(caller, process, run, drop);
    }
  }

  #send(from: Process, to: Process, arrive: () => void, lose: () => void): void {
    if (this.#network.hasMessaging) this.#network.send(from.host, to.host, () => to.deliver(arrive), lose);
    else lose();
  }
}
