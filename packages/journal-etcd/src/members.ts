import { once, setMaxListeners } from "node:events";
import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { errorMessage, RpcError, UNAVAILABLE } from "@tusker/rpc";
import { type EtcdCredential, requireHttps, tlsOptions } from "./credential.js";

export interface EtcdOptions {
  /** The members' client addresses, such as `https://127.0.0.1:2379`. */
  readonly servers: readonly string[];
  readonly credential: EtcdCredential;
  /** How long a request goes from member to member before it fails with `UNAVAILABLE`. */
  readonly timeoutMs?: number;
}

export const ETCD_DEFAULTS = { timeoutMs: 30_000 } as const satisfies Partial<EtcdOptions>;

/** The silence after which the next member is asked too. */
const PATIENCE_MS = 300;
/** The least time between two tries, for when members fail at once. */
const PAUSE_MS = 20;

export const ETCD_OUT_OF_RANGE = "ETCD_OUT_OF_RANGE";
/** A member to remove is gone, or one to add is there. */
export const ETCD_ALREADY_DONE = "ETCD_ALREADY_DONE";
/** The gRPC statuses that every member would answer alike. */
const REFUSALS: Readonly<Record<number, string>> = {
  3: "ETCD_INVALID_ARGUMENT",
  5: ETCD_ALREADY_DONE,
  8: "ETCD_FULL",
  9: ETCD_ALREADY_DONE,
  11: ETCD_OUT_OF_RANGE,
};

/** etcd's JSON gateway, on whichever member answers. */
export class Members {
  readonly #servers: readonly string[];
  readonly #timeoutMs: number;
  readonly #agent: Agent;
  readonly #calls = new Set<AbortController>();
  #lastToAnswer = 0;

  constructor({ servers, credential, timeoutMs = ETCD_DEFAULTS.timeoutMs }: EtcdOptions) {
    if (servers.length === 0) throw new TypeError("An etcd journal needs at least one server.");
    servers.forEach(requireHttps);
    this.#servers = servers;
    this.#timeoutMs = timeoutMs;
    this.#agent = new Agent({ keepAlive: true, ...tlsOptions(credential) });
  }

  /**
   * Asks one member after another, and takes the first answer. A slow member is not given up on, so a
   * busy machine still gets its answer. A request must thus be harmless if repeated, however late.
   */
  async call<Reply>(method: string, message: object): Promise<Reply> {
    const call = new AbortController();
    setMaxListeners(0, call.signal);
    this.#calls.add(call);
    try {
      return await new Promise<Reply>((resolve, reject) => {
        this.#askInTurn(method, JSON.stringify(message), call.signal, { resolve, reject }).catch(() =>
          reject(new RpcError(UNAVAILABLE, "The journal was closed.")),
        );
      });
    } finally {
      this.#calls.delete(call);
      call.abort();
    }
  }

  close(): void {
    for (const call of this.#calls) call.abort();
    this.#agent.destroy();
  }

  /** Rejects when `signal` aborts. */
  async #askInTurn<Reply>(
    method: string,
    body: string,
    signal: AbortSignal,
    outcome: { resolve(reply: Reply): void; reject(error: unknown): void },
  ): Promise<void> {
    const startMs = performance.now();
    let lastFailure = "no answer";
    for (let turn = this.#lastToAnswer; performance.now() - startMs < this.#timeoutMs; turn++) {
      const member = turn % this.#servers.length;
      const asked = this.#post<Reply>(`${this.#servers[member]}/v3/${method}`, body, signal).then(
        (reply) => {
          this.#lastToAnswer = member;
          outcome.resolve(reply);
        },
        (error) => {
          if (error instanceof RpcError) outcome.reject(error);
          lastFailure = errorMessage(error);
        },
      );
      // Ever more patient, so as not to bury members that are only slow.
      const waitedMs = performance.now() - startMs;
      await Promise.race([asked, sleep(Math.max(PATIENCE_MS, waitedMs / 8), undefined, { signal })]);
      await sleep(Math.max(PAUSE_MS, waitedMs / 32), undefined, { signal });
    }
    const where = this.#servers.join(", ");
    outcome.reject(
      new RpcError(UNAVAILABLE, `etcd at ${where} needs most of its members running (${lastFailure}).`),
    );
  }

  /** Throws an `RpcError` if asking again would not help. */
  async #post<Reply>(url: string, body: string, signal: AbortSignal): Promise<Reply> {
    const sent = request(url, { method: "POST", agent: this.#agent, signal });
    // A later error also breaks off the response.
    sent.on("error", () => {}).end(body);
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const reply = JSON.parse(await text(response));
    if (response.statusCode === 200) return reply;
    const refusal = REFUSALS[reply.code];
    throw refusal
      ? new RpcError(refusal, `etcd refused a request: ${reply.message}.`)
      : new Error(reply.message);
  }
}
