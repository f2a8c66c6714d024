import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { FileLayout } from "@tusker/filesystem";
import type { SpillOrder } from "../collect/spill.js";

export interface OutputFile {
  readonly location: string;
  readonly layout: FileLayout;
}

export type HelperRequest =
  | { readonly kind: "spill"; readonly order: SpillOrder }
  /** The first `write` creates the file. `close` answers once it is stored. */
  | { readonly kind: "write"; readonly file: OutputFile; readonly bytes: Uint8Array }
  | { readonly kind: "close" };

export type HelperReply = { readonly result: unknown } | { readonly error: string };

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
  #repliesTaken = 0;

  constructor(hostConfig: unknown) {
    const { port1, port2 } = new MessageChannel();
    const setup: HelperSetup = { port: port2, replies: this.#replies, hostConfig };
    new Worker(process.argv[1]!, { workerData: setup, transferList: [port2], execArgv: [] }).unref();
    this.#port = port1;
  }

  /** Requests are answered in order, each by one `waitForReply`. */
  send(request: HelperRequest, transfer: ArrayBuffer[] = []): void {
    this.#port.postMessage(request, transfer);
  }

  waitForReply(): unknown {
    Atomics.wait(this.#replies, 0, this.#repliesTaken++);
    const reply = receiveMessageOnPort(this.#port)!.message as HelperReply;
    if ("error" in reply) throw new Error(reply.error);
    return reply.result;
  }
}
