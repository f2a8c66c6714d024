import { randomUUID } from "node:crypto";

/** One append, as it is stored. */
export interface Batch {
  /** Tells this append from a rival's with the same entries. */
  readonly id: string;
  readonly entryCount: number;
  /** How many parts, under keys of their own, come before `tail`. */
  readonly partCount: number;
  readonly tail: Buffer;
}

/** Well below etcd's 1.5 MiB to a request. */
const PART_BYTES = 1 << 20;
/** Bounds the size of a page of batches. */
const TAIL_BYTES_MAX = 64 << 10;
const LENGTH_BYTES = 4;

/** Gives each entry its length, joins them, and cuts the whole into parts if it is large. */
export function packEntries(entries: readonly Uint8Array[]): { batch: Batch; parts: Buffer[] } {
  let rest = Buffer.allocUnsafe(entries.reduce((bytes, { length }) => bytes + LENGTH_BYTES + length, 0));
  let at = 0;
  for (const entry of entries) {
    at = rest.writeUInt32BE(entry.length, at);
    rest.set(entry, at);
    at += entry.length;
  }
  const parts: Buffer[] = [];
  for (; rest.length > TAIL_BYTES_MAX; rest = rest.subarray(PART_BYTES))
    parts.push(rest.subarray(0, PART_BYTES));
  return {
    batch: { id: randomUUID(), entryCount: entries.length, partCount: parts.length, tail: rest },
    parts,
  };
}

export function unpackEntries({ tail }: Batch, parts: readonly Buffer[]): Uint8Array[] {
  const bytes = Buffer.concat([...parts, tail]);
  const entries: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; ) {
    const start = at + LENGTH_BYTES;
    at = start + bytes.readUInt32BE(at);
    entries.push(bytes.subarray(start, at));
  }
  return entries;
}

export function encodeBatch({ id, entryCount, partCount, tail }: Batch): Buffer {
  return Buffer.concat([Buffer.from(`${id} ${entryCount} ${partCount}\n`), tail]);
}

export function decodeBatch(value: Buffer): Batch {
  const lineEnd = value.indexOf("\n");
  const [id = "", entryCount, partCount] = value.toString("latin1", 0, lineEnd).split(" ");
  return {
    id,
    entryCount: Number(entryCount),
    partCount: Number(partCount),
    tail: value.subarray(lineEnd + 1),
  };
}
