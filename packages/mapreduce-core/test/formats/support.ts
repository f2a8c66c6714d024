import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FileSystems } from "@tusker/filesystem";
import { scratchFolder } from "../../../../test/scratch.js";
import { loadOutput } from "../../src/formats/writers.js";
import type { Input } from "../../src/job/inputs.js";
import type { Output } from "../../src/job/outputs.js";
import { MapInput } from "../../src/task/map/map-input.js";

export function saved(content: string | Uint8Array, name = "in") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Every record of a file, read in pieces of `splitBytes`. A bad record comes as `{ bad, offset }`. */
export async function readAll(
  path: string,
  input: Input<unknown>,
  { splitBytes = Infinity, recordBytesMax = 64 << 20 } = {},
) {
  const { size } = statSync(path);
  const found: unknown[] = [];
  const newReader = () => new MapInput({ fileSystems: new FileSystems(), input, recordBytesMax });
  const shared = newReader();
  for (let start = 0, index = 0; start < size; start += splitBytes, index++) {
    // A reader may come to a piece fresh, or from an earlier one.
    const reader = index % 2 === 0 ? shared : newReader();
    const piece = { location: path, name: path, size, start, end: Math.min(size, start + splitBytes) };
    for await (const records of reader.blocks(piece)) {
      while (records.next()) {
        try {
          found.push(records.read());
        } catch (error) {
          found.push({ bad: (error as Error).message, offset: records.offset() });
        }
      }
    }
  }
  return found;
}

export type Pair = readonly [key: unknown, value?: unknown];

/** Returns the path of the first file that the format makes. */
export async function written(output: Output, pairs: Iterable<Pair>, base = join(scratchFolder(), "part")) {
  const files = new Map<string, Buffer[]>();
  const create = (path: string) => {
    files.set(path, []);
    return (bytes: Uint8Array) => void files.get(path)!.push(Buffer.from(bytes));
  };
  const writer = (await loadOutput(output))({ create }, base);
  for (const [key, value] of pairs) writer.write(key, value);
  writer.end();
  for (const [path, parts] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, Buffer.concat(parts));
  }
  return [...files.keys()][0]!;
}

export async function writtenText(output: Output, pairs: Iterable<Pair>) {
  return readFileSync(await written(output, pairs), "utf8");
}

/** Lines that compress about as well as text does. */
export function numberedLines(count: number) {
  return Array.from({ length: count }, (_, i) => `line ${i} ${Math.imul(i, 0x9e3779b1).toString(36)}`);
}
