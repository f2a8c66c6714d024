import { errorCode, RpcError } from "../errors.js";
import type { CallOptions, Listener, RequestHandler, Transport } from "./transport.js";

export const INCOMPATIBLE_VERSION = "INCOMPATIBLE_VERSION";

/** Every request names its sender's version. Two work together if they differ only in the patch number. */
export class VersionedTransport implements Transport {
  /** Resolves with the first refusal that a request of this party meets. */
  readonly refused: Promise<unknown>;
  readonly #inner: Transport;
  readonly #version: string;
  #noteRefusal!: (error: unknown) => void;

  constructor(inner: Transport, version: string) {
    this.#inner = inner;
    this.#version = version;
    this.refused = new Promise((resolve) => {
      this.#noteRefusal = resolve;
    });
  }

  async request(
    address: string,
    method: string,
    request: Uint8Array,
    options?: CallOptions,
  ): Promise<Uint8Array> {
    try {
      return await this.#inner.request(address, `${method}@${this.#version}`, request, options);
    } catch (error) {
      if (errorCode(error) === INCOMPATIBLE_VERSION) this.#noteRefusal(error);
      throw error;
    }
  }

  listen(address: string, handler: RequestHandler): Promise<Listener> {
    const ours = this.#version;
    const series = seriesOf(ours);
    return this.#inner.listen(address, async (name, request) => {
      const [method = "", theirs = "of an unknown version"] = name.split("@");
      if (seriesOf(theirs) === series) return handler(method, request);
      throw new RpcError(
        INCOMPATIBLE_VERSION,
        `This is Tusker ${theirs}, and the cluster's ${address} runs ${ours}. They cannot work together: ` +
          `install tusker@${series} here, or install one version on every machine and restart the cluster.`,
      );
    });
  }

  close(): Promise<void> {
    return this.#inner.close();
  }
}

function seriesOf(version: string): string {
  return version.split(".", 2).join(".");
}
