import { JobError } from "../errors.js";
import type { ByteWriter } from "../records/byte-writer.js";
import { typeName } from "../records/types.js";
import { BufferedWriter } from "./pair-writer.js";

export function writeData(out: ByteWriter, data: unknown): void {
  if (typeof data === "string") out.writeText(data);
  else if (data instanceof Uint8Array) out.writeBytes(data);
  else throw new JobError(`A file takes a string or bytes, and not the type ${typeName(data)}. Convert it.`);
}

/** Writes each value as it is. */
export class SideFileWriter extends BufferedWriter {
  write(_: unknown, data: unknown): void {
    this.startPair();
    writeData(this.out, data);
    this.endPair();
  }
}
