import { createReadStream, createWriteStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";

const newline = 10;
const chunkBytes = 1 << 20;

/** Sums up lines whatever their order, so that outputs compare however they were partitioned. */
export class RecordDigest {
  #count = 0;
  #checksum = 0;

  add(line: string | Uint8Array): void {
    this.#count++;
    this.#checksum = (this.#checksum + crc32(line)) % 2 ** 52;
  }

  toString(): string {
    return `${this.#count} records with checksum ${this.#checksum.toString(16)}`;
  }
}

/** The files of a job's input or output, in name order, without markers such as `_SUCCESS`. */
export async function dataFiles(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => !/^[._]/.test(name));
  return names.sort().map((name) => join(folder, name));
}

/** Digests every line in a folder. With `sorted`, throws unless each file's keys ascend. */
export async function digestFolder(folder: string, { sorted = false } = {}): Promise<string> {
  const digest = new RecordDigest();
  for (const file of await dataFiles(folder)) {
    let previousKey: Buffer = Buffer.alloc(0);
    await forEachLine(file, (line) => {
      digest.add(line);
      if (!sorted) return;
      const key = line.subarray(0, line.indexOf("\t"));
      if (key.compare(previousKey) < 0) throw new Error(`${file} has key ${key} after ${previousKey}.`);
      previousKey = key;
    });
  }
  return digest.toString();
}

async function forEachLine(file: string, visit: (line: Buffer) => void): Promise<void> {
  let rest = Buffer.alloc(0);
  for await (const chunk of createReadStream(file, { highWaterMark: chunkBytes })) {
    const bytes = Buffer.concat([rest, chunk]);
    let start = 0;
    for (let end = bytes.indexOf(newline); end >= 0; end = bytes.indexOf(newline, start)) {
      visit(bytes.subarray(start, end));
      start = end + 1;
    }
    rest = bytes.subarray(start);
  }
  if (rest.length > 0) throw new Error(`${file} ends in the middle of a line.`);
}

export async function writeLines(file: string, lines: Iterable<string>): Promise<void> {
  function* chunks(): Generator<string> {
    let text = "";
    for (const line of lines) {
      text += `${line}\n`;
      if (text.length < chunkBytes / 16) continue;
      yield text;
      text = "";
    }
    yield text;
  }
  await pipeline(chunks, createWriteStream(file, { highWaterMark: chunkBytes }));
}
