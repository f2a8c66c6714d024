/** A failure that can cross the wire. Programs read `code`; people read the message. */
export class RpcError extends Error {
  override readonly name = "RpcError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Nobody listens at the address, or the connection broke. */
export const UNAVAILABLE = "UNAVAILABLE";
/** No reply came in time. The request may still have taken effect. */
export const TIMEOUT = "TIMEOUT";
export const UNAUTHORIZED = "UNAUTHORIZED";
export const MESSAGE_TOO_LARGE = "MESSAGE_TOO_LARGE";
/** A stored file is damaged, or of another version. */
export const BAD_FORMAT = "BAD_FORMAT";

export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What a caller sees of a handler's failure: its code and message, and nothing else. */
export function toRpcError(error: unknown): RpcError {
  return new RpcError(errorCode(error) ?? "INTERNAL", errorMessage(error));
}

const ENCODED_MESSAGE_CHARS_MAX = 16_384;

/** A failure as bytes, cut short enough for any transport. */
export function encodeError(error: unknown): Uint8Array {
  const { code, message } = toRpcError(error);
  return Buffer.from(`${code}\n${message}`.slice(0, ENCODED_MESSAGE_CHARS_MAX));
}

export function decodeError(bytes: Uint8Array): RpcError {
  const [code = "", ...lines] = new TextDecoder().decode(bytes).split("\n");
  return new RpcError(code, lines.join("\n"));
}
