export interface S3Settings {
  /** The size of an upload's first parts, at least 5 MiB. A file smaller than this takes one request. */
  readonly partBytes: number;
  /** Memory for the parts of one file that are on their way. A larger part waits in a temporary file. */
  readonly heldBytesMax: number;
  /** How long a connection may be silent before it counts as broken. */
  readonly silenceMsMax: number;
}

export const DEFAULT_S3_SETTINGS: S3Settings = {
  partBytes: 8 << 20,
  heldBytesMax: 32 << 20,
  silenceMsMax: 60_000,
};

/** For work that takes a small request per object, such as a commit. */
export const REQUESTS_AT_ONCE = { concurrency: 16 };
