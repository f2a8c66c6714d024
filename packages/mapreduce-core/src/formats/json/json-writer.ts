import { BufferedWriter } from "../pair-writer.js";
import { jsonText } from "./json-text.js";

export class JsonWriter extends BufferedWriter {
  write(key: unknown, value: unknown): void {
    const record = key === null ? value : value === undefined ? key : { key, value };
    this.startPair();
    this.out.writeText(`${jsonText(record)}\n`);
    this.endPair();
  }
}
