import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";

/** The whole file, or else one byte past the limit, which is enough for its reader to refuse it. */
export function readHead(file: string, bytesMax: number): Promise<Buffer> {
  return buffer(createReadStream(file, { end: bytesMax }));
}
