import { once } from "node:events";
import { type ClientRequest, request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import type { ByteSource } from "@tusker/filesystem";
import { type Chunks, type Clock, errorCode, errorMessage, RpcError, TIMEOUT, Watchdog } from "@tusker/rpc";
import type { Method } from "../protocol.js";
import { notWebHdfs, REMOTE_FAILURE, REMOTE_INTERRUPTED, REMOTE_NOT_READY } from "./errors.js";

/** Not among them: an unknown name or a bad certificate, which waiting will not mend. */
const PASSING_FAULTS = new Set([
  "ECONNREFUSED",
  "ECONNRESET",
  "EHOSTUNREACH",
  "ETIMEDOUT",
  "EAI_AGAIN",
  TIMEOUT,
]);

export interface Outgoing {
  readonly method: Method;
  readonly url: URL;
  /** Not touched until there is a connection. */
  readonly body?: ByteSource | undefined;
  /** Otherwise it gets a new connection: on a kept one that proves dead, nobody knows whether it arrived. */
  readonly isRepeatable: boolean;
}

export interface Incoming {
  readonly status: number;
  readonly location: string | undefined;
  /** Must be read, if only in part, to free the connection. */
  readonly body: Chunks;
}

export interface Timing {
  readonly clock: Clock;
  /** Counts only while the server is being waited for. */
  readonly stallMs: number;
}

/** One HTTP request and its answer. No error repeats the URL, which may hold a token. */
export class Exchange {
  readonly #url: URL;
  readonly #request: ClientRequest;
  readonly #watchdog: Watchdog;
  /** Aborted by the answer's start, or by a failure. */
  readonly #settled = new AbortController();
  readonly #response: Promise<IncomingMessage>;

  static async perform(outgoing: Outgoing, timing: Timing): Promise<Incoming> {
    const exchange = new Exchange(outgoing, timing);
    try {
      await exchange.#connect();
      await exchange.#send(outgoing.body ?? []);
      const response = await exchange.#watch(exchange.#response);
      return {
        status: response.statusCode!,
        location: response.headers.location,
        body: exchange.#read(response),
      };
    } catch (error) {
      exchange.#request.destroy();
      throw error;
    }
  }

  private constructor({ method, url, body, isRepeatable }: Outgoing, { clock, stallMs }: Timing) {
    this.#url = url;
    this.#watchdog = new Watchdog(clock, stallMs);
    this.#request = (url.protocol === "https:" ? httpsRequest : httpRequest)(url, {
      method,
      headers: body && { "content-type": "application/octet-stream" },
      agent: isRepeatable ? undefined : false,
      signal: this.#watchdog.signal,
    });
    this.#response = new Promise((resolve, reject) =>
      this.#request.on("response", resolve).on("error", reject),
    );
    void Promise.allSettled([this.#response]).then(() => this.#settled.abort());
  }

  async #connect(): Promise<void> {
    const event = this.#url.protocol === "https:" ? "secureConnect" : "connect";
    const connected = new Promise<void>((resolve) => {
      this.#request.once("socket", (socket) => (socket.connecting ? socket.once(event, resolve) : resolve()));
    });
    await this.#watch(Promise.race([connected, this.#response]), (cause) => {
      const code = PASSING_FAULTS.has(errorCode(cause) ?? "") ? REMOTE_NOT_READY : REMOTE_FAILURE;
      const reason = errorMessage(cause) || errorCode(cause);
      return new RpcError(code, `Cannot connect to ${this.#url.host} (${reason}). Check the address.`);
    });
  }

  /** Stops if the server answers meanwhile, which it does only to refuse. */
  async #send(body: ByteSource): Promise<void> {
    const { signal } = this.#settled;
    for await (const chunk of body) {
      if (!this.#request.write(chunk))
        await this.#watch(once(this.#request, "drain", { signal }).catch(() => {}));
      if (!signal.aborted) continue;
      const { statusCode } = await this.#watch(this.#response);
      if (statusCode! < 300) throw notWebHdfs(this.#url.host, "success before it had the whole file");
      return;
    }
    this.#request.end();
  }

  async *#read(response: IncomingMessage): Chunks {
    const chunks: AsyncIterator<Uint8Array> = response[Symbol.asyncIterator]();
    try {
      for (;;) {
        const { done, value } = await this.#watch(chunks.next());
        if (done) return;
        yield value;
      }
    } finally {
      if (!response.complete || !this.#request.writableFinished) this.#request.destroy();
      await chunks.return?.();
    }
  }

  async #watch<Result>(
    work: Promise<Result>,
    explain = (cause: unknown): Error => this.#interrupted(cause),
  ): Promise<Result> {
    this.#watchdog.restart();
    try {
      return await work;
    } catch (error) {
      throw explain(this.#watchdog.signal.reason ?? error);
    } finally {
      this.#watchdog.stop();
    }
  }

  #interrupted(cause: unknown): Error {
    const { host } = this.#url;
    if (errorCode(cause)?.startsWith("HPE_")) return notWebHdfs(host, "something other than HTTP");
    return new RpcError(REMOTE_INTERRUPTED, `The connection to ${host} broke off (${errorMessage(cause)}).`);
  }
}
