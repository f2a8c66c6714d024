// Hadoop's encodings of a delegation token: as a request's `delegation` parameter, and in a credentials file.
import { BAD_FORMAT, RpcError } from "@tusker/rpc";

export interface HadoopToken {
  /** Hadoop's tools print this, so it must hold no secret. */
  readonly identifier: Uint8Array;
  readonly password: Uint8Array;
  /** Such as `WEBHDFS delegation`. */
  readonly kind: string;
  /** The server that it is for, as `IP:port`. */
  readonly service: string;
}

/** `HDTS`, and the version that is not Protocol Buffers. */
const FILE_HEADER = Buffer.from("HDTS\0");
/** A count above 127 is this byte less the count's own length, and then the count. */
const LONG_COUNT = 0x90;

export function tokenKind(url: URL): string {
  return url.protocol === "https:" ? "SWEBHDFS delegation" : "WEBHDFS delegation";
}

export function encodeDelegation(token: HadoopToken): string {
  return encodeToken(token).toString("base64url");
}

export function decodeDelegation(text: string): HadoopToken {
  return new Decoder(Buffer.from(text, "base64url")).token();
}

export function encodeTokenFile(tokens: readonly HadoopToken[]): Buffer {
  const entries = tokens.flatMap((token) => [encodeField(token.service), encodeToken(token)]);
  const secretKeys = encodeCount(0);
  return Buffer.concat([FILE_HEADER, encodeCount(tokens.length), ...entries, secretKeys]);
}

export function decodeTokenFile(bytes: Buffer): HadoopToken[] {
  const decoder = new Decoder(bytes);
  if (!decoder.take(FILE_HEADER.length).equals(FILE_HEADER)) {
    throw new RpcError(BAD_FORMAT, "it is not a Hadoop credentials file of the `java` format");
  }
  const tokens: HadoopToken[] = [];
  for (let left = decoder.count(); left > 0; left--) {
    const _alias = decoder.field();
    tokens.push(decoder.token());
  }
  return tokens;
}

function encodeToken({ identifier, password, kind, service }: HadoopToken): Buffer {
  return Buffer.concat([identifier, password, kind, service].map(encodeField));
}

function encodeField(content: string | Uint8Array): Buffer {
  const bytes = Buffer.from(content);
  return Buffer.concat([encodeCount(bytes.length), bytes]);
}

function encodeCount(count: number): Buffer {
  if (count < 0x80) return Buffer.of(count);
  const length = Math.ceil(count.toString(16).length / 2);
  const bytes = Buffer.alloc(1 + length, LONG_COUNT - length);
  bytes.writeUIntBE(count, 1, length);
  return bytes;
}

class Decoder {
  #rest: Buffer;

  constructor(bytes: Buffer) {
    this.#rest = bytes;
  }

  token(): HadoopToken {
    const [identifier, password] = [this.field(), this.field()];
    return { identifier, password, kind: this.field().toString(), service: this.field().toString() };
  }

  field(): Buffer {
    return this.take(this.count());
  }

  count(): number {
    const first = this.take(1)[0]!;
    if (first < 0x80) return first;
    const length = LONG_COUNT - first;
    if (length < 1 || length > 4) throw damaged();
    return this.take(length).readUIntBE(0, length);
  }

  take(length: number): Buffer {
    if (length > this.#rest.length) throw damaged();
    const taken = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return taken;
  }
}

function damaged(): RpcError {
  return new RpcError(BAD_FORMAT, "it is damaged or cut short");
}
