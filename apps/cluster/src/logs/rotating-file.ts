import { basename, dirname } from "node:path";
import { createStream, type RotatingFileStream } from "rotating-file-stream";

export interface Rotation {
  /** A file that has reached this size becomes `NAME.1`, which becomes `NAME.2`, and so on. */
  readonly fileBytes: number;
  readonly olderFiles: number;
}

export const DEFAULT_ROTATION: Rotation = { fileBytes: 10 << 20, olderFiles: 3 };

/** A full disk costs the lines that do not fit, and nothing else. */
export function rotatingFile(
  file: string,
  { fileBytes, olderFiles }: Rotation,
): { write(line: string): void } {
  const options = { path: dirname(file), size: `${fileBytes}B`, rotate: olderFiles, mode: 0o600 } as const;
  let stream: RotatingFileStream | undefined;
  return {
    write(line) {
      stream ??= createStream(basename(file), options).on("error", () => (stream = undefined));
      stream.write(line);
    },
  };
}
