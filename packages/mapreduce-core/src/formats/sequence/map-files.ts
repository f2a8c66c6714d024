import { posix } from "node:path";
import { FileSystems, formatLocation } from "@tusker/filesystem";
import { JobError } from "../../errors.js";
import type { Key, Value } from "../../job/data.js";
import { ByteWriter } from "../../records/byte-writer.js";
import { partitionOf, writeKey } from "../../records/keys.js";
import { Memory } from "../../records/memory.js";
import { DEFAULT_JOB_SETTINGS } from "../../settings.js";
import { ChunkReader } from "../chunk-reader.js";
import { wholeFileSource } from "../piece-source.js";
import type { PieceSource, Records } from "../record-reader.js";
import { readHeader, type SequenceHeader } from "./header.js";
import { SequenceBody, sequenceReader } from "./sequence-reader.js";

/** Hadoop's older API leaves out the kind of task. */
const TASK_SUFFIX = /(?:-[mr])?-\d+$/;

/** The MapFiles that one job wrote. */
export interface MapFiles<K extends Key, V extends Value> {
  /** The key's first value, if it has one. */
  get(key: K): Promise<V | undefined>;
  getAll(key: K): Promise<V[]>;
}

/**
 * Opens a job's output folder, or one MapFile. `name` is that of a named output. The indexes are kept
 * in memory, and no file stays open.
 */
export async function openMapFiles<K extends Key = string, V extends Value = string>(
  location: string,
  fileSystems = new FileSystems(),
  name = "part",
): Promise<MapFiles<K, V>> {
  const parts: MapFile[] = [];
  for (const folder of await findMapFiles(fileSystems, location, name))
    parts.push(await MapFile.open(fileSystems, folder));

  // The part that the key hashes to comes first. In a total order, all parts but one rule the key out by their range.
  async function* values(key: K): AsyncIterable<V> {
    const encoded = encode(key);
    const first = partitionOf(Memory.of(encoded), 0, encoded.length, parts.length);
    for (const i of parts.keys())
      yield* parts[(first + i) % parts.length]!.values(encoded) as AsyncIterable<V>;
  }

  return {
    async get(key) {
      for await (const value of values(key)) return value;
      return undefined;
    },
    async getAll(key) {
      const all: V[] = [];
      for await (const value of values(key)) all.push(value);
      return all;
    },
  };
}

async function findMapFiles(fileSystems: FileSystems, location: string, name: string): Promise<string[]> {
  const { fs, path } = fileSystems.locate(location);
  const folders: string[] = [];
  if (await fs.stat(posix.join(path, "index"))) return [location];
  for await (const child of fs.list(path)) {
    if (child.isDirectory && posix.basename(child.path).replace(TASK_SUFFIX, "") === name)
      folders.push(formatLocation(fs, child.path));
  }
  if (folders.length > 0) return folders;
  throw new JobError(`${location} holds no MapFile. Name the output folder of a job with mapFileOutput().`);
}

function encode(key: unknown): Buffer {
  const out = new ByteWriter(32);
  writeKey(out, key);
  return out.written();
}

interface Entry<V> {
  readonly key: Buffer;
  readonly value: V;
}

async function* entries<V>(blocks: AsyncIterable<Records>): AsyncIterable<Entry<V>> {
  for await (const records of blocks) {
    while (records.next()) {
      const [key, value] = records.read() as [Key, V];
      yield { key: encode(key), value };
    }
  }
}

class MapFile {
  readonly #data: PieceSource;
  readonly #header: SequenceHeader;
  readonly #index: readonly Entry<number>[];
  /** Known once a search has run off the end. */
  #lastKey: Buffer | undefined;

  private constructor(data: PieceSource, header: SequenceHeader, index: readonly Entry<number>[]) {
    this.#data = data;
    this.#header = header;
    this.#index = index;
  }

  static async open(fileSystems: FileSystems, folder: string): Promise<MapFile> {
    const index: Entry<number>[] = [];
    const indexFile = await wholeFileSource(fileSystems, `${folder}/index`);
    for await (const entry of entries<number>(sequenceReader(DEFAULT_JOB_SETTINGS).blocks(indexFile)))
      index.push(entry);
    const data = await wholeFileSource(fileSystems, `${folder}/data`);
    const input = new ChunkReader(data.from(0));
    return new MapFile(data, await readHeader(input).finally(() => input.close()), index);
  }

  async *values(key: Buffer): AsyncIterable<unknown> {
    if (!this.#mayHold(key)) return;
    // Equal keys may stand on both sides of an entry.
    const entry = Math.max(0, this.#countBelow(key) - 1);
    const start = this.#index[entry]!.value;
    const end = this.#index[entry + 1]?.value ?? this.#data.piece.size;
    const input = new ChunkReader(this.#data.within(start, end).from(start), start);
    try {
      let last: Buffer | undefined;
      for await (const found of entries(
        new SequenceBody(input, this.#header, DEFAULT_JOB_SETTINGS).blocks(Infinity),
      )) {
        const order = found.key.compare(key);
        if (order > 0) return;
        if (order === 0) yield found.value;
        last = found.key;
      }
      this.#lastKey = last;
    } finally {
      await input.close();
    }
  }

  #mayHold(key: Buffer): boolean {
    const [first] = this.#index;
    return first !== undefined && key.compare(first.key) >= 0 && key.compare(this.#lastKey ?? key) <= 0;
  }

  #countBelow(key: Buffer): number {
    let [low, high] = [0, this.#index.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#index[middle]!.key.compare(key) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
