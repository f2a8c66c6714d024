import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { FileLayout } from "@tusker/filesystem";
import { decodeError } from "@tusker/rpc";
import type { SpillOrder } from "../../collect/spill.js";

export interface OutputFile {
  readonly location: string;
  readonly layout: FileLayout;
}

export type HelperRequest =
  | { readonly kind: "spill"; readonly order: SpillOrder }
  /** The first `write` creates the file. `close` answers once it is stored. */
  | { readonly kind: "write"; readonly file: OutputFile; readonly bytes: Uint8Array }
  | { readonly kind: "close"; readonly file: OutputFile };

/** An error is encoded, since cloning would drop its code. */
export type HelperReply = { readonly result: unknown } | { readonly error: Uint8Array };

export interface HelperSetup {
  readonly port: MessagePort;
  /** Counts the replies, for the main thread to sleep on. */
  readonly replies: Int32Array;
  readonly hostConfig: unknown;
}

/**
 * A thread that the main thread can block on. A synchronous `map` or `reduce` never returns to the
 * event loop, so this is the only way to hold it back until a spill or a remote write catches up.
 */
export class HelperThread {
  readonly #port: MessagePort;
  readonly #replies = new Int32Array(new SharedArrayBuffer(4));
  /** Replies that came before the one that was waited for, by the number of their request. */
  readonly #unclaimed = new Map<number, HelperReply>();
  #requestsSent = 0;
  #repliesTaken = 0;

  constructor(hostConfig: unknown) {
    const { port1, port2 } = new MessageChannel();
    const setup: HelperSetup = { port: port2, replies: this.#replies, hostConfig };
    new Worker(process.argv[1]!, { workerData: setup, transferList: [port2], execArgv: [] }).unref();
    this.#port = port1;
  }

  /** Returns a function, to be called once, that blocks until the result is there. */
  send<Result>(request: HelperRequest, transfer: ArrayBuffer[] = []): () => Result {
    this.#port.postMessage(request, transfer);
    const number = this.#requestsSent++;
    return () => this.#waitFor(number) as Result;
  }

  #waitFor(request: number): unknown {
    // Requests are answered in order.
    for (; this.#repliesTaken <= request; this.#repliesTaken++) {
      Atomics.wait(this.#replies, 0, this.#repliesTaken);
      this.#unclaimed.set(this.#repliesTaken, receiveMessageOnPort(this.#port)!.message);
    }
    const reply = this.#unclaimed.get(request)!;
    this.#unclaimed.delete(request);
    if ("error" in reply) throw decodeError(reply.error);
    return reply.result;
  }
}
