/** The wording of `hadoop fs`, which scripts match on. */
const REASONS = {
  NOT_FOUND: "No such file or directory",
  ALREADY_EXISTS: "File exists",
  IS_DIRECTORY: "Is a directory",
  NOT_DIRECTORY: "Is not a directory",
  NOT_EMPTY: "Directory is not empty",
  PERMISSION_DENIED: "Permission denied",
  INVALID_PATH: "Invalid path",
  NO_SPACE: "No space left on device",
  IO_ERROR: "Input/output error",
  UNSUPPORTED: "Operation not supported",
} as const;

export type FileSystemErrorCode = keyof typeof REASONS;

export function isFileSystemErrorCode(code: string): code is FileSystemErrorCode {
  return Object.hasOwn(REASONS, code);
}

export class FileSystemError extends Error {
  override readonly name = "FileSystemError";
  readonly code: FileSystemErrorCode;
  readonly path: string;
  /** The message without the path. */
  readonly reason: string;

  constructor(
    code: FileSystemErrorCode,
    path: string,
    reason: string = REASONS[code],
    options?: ErrorOptions,
  ) {
    super(`${path}: ${reason}`, options);
    this.code = code;
    this.path = path;
    this.reason = reason;
  }
}
