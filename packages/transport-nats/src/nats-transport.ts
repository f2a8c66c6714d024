import type { Msg } from "@nats-io/transport-node";
import {
  type CallOptions,
  type CancelTimer,
  checkMessageSize,
  decodeError,
  every,
  type Listener,
  PendingReply,
  type RequestHandler,
  RpcError,
  systemClock,
  type Transport,
  UNAVAILABLE,
} from "@tusker/rpc";
import { NO_BYTES } from "@tusker/rpc/link";
import { Connection, isUndelivered, type NatsOptions } from "./connection.js";
import { respondAt } from "./responder.js";
import { addressSubject, toToken } from "./subjects.js";

const PROBE_INTERVAL_MS = 500;
/** After an outage, how long listeners get to come back before they count as gone. */
const REJOIN_MS = 3000;
/** In a cluster, how long a request waits for a listener: it may be moving to another server, or taking over. */
const VACANCY_MS = 5000;

interface Call {
  readonly address: string;
  readonly subject: string;
  /** Also the name by which the listener knows the request. */
  readonly replySubject: string;
  readonly request: Uint8Array;
  readonly reply: PendingReply;
  /** Until then, a lack of listeners does not fail it. */
  readonly patientUntilMs: number;
  /** Undefined while it is known to have reached nobody. */
  sentMs: number | undefined;
  probed: boolean;
}

/**
 * Requests over core NATS, which loses messages whenever a connection drops.
 *
 * A request goes to `ADDRESS.call.METHOD`, and its reply to `INBOX.NUMBER.result` or `.failure`.
 * It is never sent again blindly. While it is open, empty probes go to `ADDRESS.probe`, and the
 * listener says nothing if it is still running, repeats the reply if it has one, or answers
 * `.unknown` with how far back its memory reaches. Only if that covers the request was it lost,
 * and only then is it sent again. So it runs at most once, even across a restart of the listener.
 */
export class NatsTransport implements Transport {
  readonly #connection: Connection;
  readonly #inbox: string;
  readonly #calls = new Map<number, Call>();
  readonly #stopProbing: CancelTimer;
  readonly #vacancyMs: number;
  #callsMade = 0;
  #reconnectedMs = -Infinity;

  static async connect(options: NatsOptions): Promise<NatsTransport> {
    return new NatsTransport(await Connection.open(options), options.servers.length > 1 ? VACANCY_MS : 0);
  }

  private constructor(connection: Connection, vacancyMs: number) {
    this.#vacancyMs = vacancyMs;
    this.#connection = connection;
    this.#inbox = connection.newInbox();
    connection.subscribe(this.#inbox, ([number, kind], message) => {
      const call = this.#calls.get(Number(number));
      if (call) this.#receive(call, kind, message);
    });
    this.#stopProbing = every(systemClock, PROBE_INTERVAL_MS, () => this.#followUp());
    void connection.watch({
      reconnected: () => {
        this.#reconnectedMs = systemClock.now();
        this.#followUp();
      },
      refused: (subject, error) => {
        for (const call of this.#calls.values()) if (call.subject === subject) call.reply.reject(error);
      },
    });
  }

  async request(
    address: string,
    method: string,
    request: Uint8Array,
    options?: CallOptions,
  ): Promise<Uint8Array> {
    options?.signal?.throwIfAborted();
    if (this.#connection.isClosed) throw closedError();
    const number = this.#callsMade++;
    const call: Call = {
      address,
      subject: `${addressSubject(address)}.call.${toToken(method)}`,
      replySubject: `${this.#inbox}.${number}`,
      request: checkMessageSize(method, request),
      reply: new PendingReply(systemClock, address, method, options),
      patientUntilMs: systemClock.now() + this.#vacancyMs,
      sentMs: undefined,
      probed: false,
    };
    this.#calls.set(number, call);
    try {
      this.#send(call);
      return await call.reply.promise;
    } finally {
      this.#calls.delete(number);
    }
  }

  listen(address: string, handler: RequestHandler): Promise<Listener> {
    return respondAt(this.#connection, address, handler);
  }

  async close(): Promise<void> {
    this.#stopProbing();
    for (const call of this.#calls.values()) call.reply.reject(closedError());
    await this.#connection.close();
  }

  #send(call: Call): void {
    if (!this.#connection.isUp) return;
    call.sentMs = systemClock.now();
    call.probed = false;
    this.#connection.publish(call.subject, call.request, call.replySubject);
  }

  #followUp(): void {
    const overdueMs = systemClock.now() - PROBE_INTERVAL_MS;
    for (const call of this.#calls.values()) {
      if (call.sentMs === undefined) this.#send(call);
      else if (call.sentMs <= overdueMs) {
        call.probed = true;
        this.#connection.publish(`${addressSubject(call.address)}.probe`, NO_BYTES, call.replySubject);
      }
    }
  }

  #receive(call: Call, kind: string | undefined, message: Msg): void {
    const { address, reply } = call;
    if (kind === "result") reply.resolve(message.data);
    else if (kind === "failure") reply.reject(decodeError(message.data));
    else if (kind === "unknown" && call.probed) {
      // Both figures are whole milliseconds, so each may be one off.
      if (systemClock.now() - call.sentMs! + 1 < Number(message.string())) this.#send(call);
      else
        reply.reject(
          new RpcError(
            UNAVAILABLE,
            `${address} restarted or lost track of a request, which may have taken effect.`,
          ),
        );
    } else if (isUndelivered(message)) {
      if (systemClock.now() >= Math.max(call.patientUntilMs, this.#reconnectedMs + REJOIN_MS))
        reply.reject(new RpcError(UNAVAILABLE, `Nothing listens at ${address}.`));
      // Before any probe, the notice can only be about the request itself.
      else if (!call.probed) call.sentMs = undefined;
    }
  }
}

function closedError(): RpcError {
  return new RpcError(UNAVAILABLE, "The transport was closed.");
}
