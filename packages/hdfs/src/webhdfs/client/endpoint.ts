import type { ByteSource } from "@tusker/filesystem";
import { type Chunks, errorCode, retry } from "@tusker/rpc";
import { splitPath } from "../../paths.js";
import { type Method, PATH_PREFIX, type RemoteExceptionJson } from "../protocol.js";
import type { Identify } from "./credentials.js";
import { notWebHdfs, REMOTE_INTERRUPTED, REMOTE_NOT_READY, toError } from "./errors.js";
import { Exchange, type Incoming, type Outgoing, type Timing } from "./exchange.js";

/** A million entries of a listing from a server that cannot page. */
const JSON_BYTES_MAX = 256 << 20;
const REDIRECTS_MAX = 5;

export interface Request {
  readonly method: Method;
  readonly op: string;
  readonly path: string;
  readonly parameters?: Readonly<Record<string, string | number | boolean | undefined>>;
  /** Doing it twice is not the same as doing it once. */
  readonly atMostOnce?: boolean;
}

export interface EndpointOptions extends Timing {
  readonly url: URL;
  /** How errors name the server. */
  readonly origin: string;
  readonly identify: Identify;
  readonly patienceMs: number;
}

/** Makes a WebHDFS server's calls: follows them to DataNodes, and repeats those for which that is safe. */
export class Endpoint {
  readonly #options: EndpointOptions;

  constructor(options: EndpointOptions) {
    this.#options = options;
  }

  /** An empty answer is an empty object. */
  call<Reply extends object>(request: Request): Promise<Reply> {
    return this.#patiently(!request.atMostOnce, async () => this.#parse(await this.#follow(request)));
  }

  /** A failure after the first byte is the caller's to resume. */
  download(request: Request): Promise<Chunks> {
    return this.#patiently(true, async () => (await this.#follow(request)).body);
  }

  /** Tried again, on whichever DataNode is named next, only while nothing has been taken from `bytes`. */
  async upload(request: Request, bytes: ByteSource): Promise<void> {
    let isUntouched = true;
    async function* body(): Chunks {
      isUntouched = false;
      yield* bytes;
    }
    const attempt = async (): Promise<void> => {
      const { method, path } = request;
      const first = { method, url: await this.#urlOf(request), isRepeatable: true };
      const url = await this.#redirect(first.url, await this.#exchange(path, first));
      const stored = await this.#exchange(path, { method, url, body: body(), isRepeatable: false });
      await this.#parse(stored);
      if (stored.status >= 300) throw notWebHdfs(this.#options.origin, "a second redirect");
    };
    await this.#patiently(true, attempt, () => isUntouched);
  }

  #patiently<Result>(
    isRepeatable: boolean,
    attempt: () => Promise<Result>,
    canRestart = (): boolean => true,
  ): Promise<Result> {
    const { clock, patienceMs } = this.#options;
    const deadlineMs = clock.now() + patienceMs;
    const mayRepeat = (error: unknown): boolean => {
      const code = errorCode(error);
      const isSafe = code === REMOTE_NOT_READY || (code === REMOTE_INTERRUPTED && isRepeatable);
      return isSafe && canRestart() && clock.now() < deadlineMs;
    };
    return retry(attempt, mayRepeat, clock);
  }

  async #follow(request: Request): Promise<Incoming> {
    const { method, path, atMostOnce } = request;
    let url = await this.#urlOf(request);
    for (let redirects = 0; redirects <= REDIRECTS_MAX; redirects++) {
      const incoming = await this.#exchange(path, { method, url, isRepeatable: !atMostOnce });
      if (incoming.status < 300) return incoming;
      url = await this.#redirect(url, incoming);
    }
    throw notWebHdfs(this.#options.origin, "one redirect after another");
  }

  /** The server puts whatever credential is needed into the new address. None is added to it. */
  async #redirect(from: URL, { status, location = "", body }: Incoming): Promise<URL> {
    await this.#text(body);
    const to = status === 307 && URL.canParse(location) ? new URL(location) : undefined;
    if (to?.protocol === "https:" || to?.protocol === from.protocol) return to;
    const answer = to ? `a redirect from ${from.protocol} to ${to.protocol}` : `HTTP status ${status}`;
    throw notWebHdfs(this.#options.origin, answer);
  }

  async #exchange(path: string, outgoing: Outgoing): Promise<Incoming> {
    const incoming = await Exchange.perform(outgoing, this.#options);
    if (incoming.status < 400) return incoming;
    const json = await this.#parse<{ RemoteException?: RemoteExceptionJson }>(incoming).catch(
      () => undefined,
    );
    throw toError({
      origin: this.#options.origin,
      path,
      status: incoming.status,
      exception: json?.RemoteException,
    });
  }

  async #urlOf({ op, path, parameters }: Request): Promise<URL> {
    const { url: base, identify } = this.#options;
    const url = new URL(`${PATH_PREFIX}/${splitPath(path).map(encodeURIComponent).join("/")}`, base);
    for (const [name, value] of Object.entries({ op, ...(await identify()), ...parameters })) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url;
  }

  async #parse<Reply>({ body }: Incoming): Promise<Reply> {
    const text = await this.#text(body);
    try {
      return JSON.parse(text || "{}");
    } catch {
      throw notWebHdfs(this.#options.origin, "something other than JSON");
    }
  }

  async #text(body: Chunks): Promise<string> {
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of body) {
      bytes += chunk.length;
      if (bytes > JSON_BYTES_MAX)
        throw notWebHdfs(this.#options.origin, `over ${JSON_BYTES_MAX >> 20} MB of text`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks).toString();
  }
}
