import { copyBytes, type Memory } from "../records/memory.js";

const LINK_BYTES = 4;
const MARKER_BYTES = 8;
const CHUNK_BYTES_MIN = 32;
const CHUNK_BYTES_MAX = 4096;

/**
 * The values of each key after its first, in a chain of chunks that double in size. A list with a
 * node for each value would miss the cache once for each when it is read.
 *
 *     chunk    tail of the chunk before or 0, values, marker, free room
 *     marker   where this chunk's values start, how much room is free
 *
 * A tail is where a marker stands. Chunks fill the memory from its end downwards, and every address
 * counts from that end, so that they can move to a larger buffer as they are.
 */
export class LaterValues {
  /** How much of the memory's end is in use. */
  bytes = 0;
  private readonly memory: Memory;
  private readonly end: number;
  private readonly chunkBytesMax: number;

  constructor(memory: Memory) {
    this.memory = memory;
    this.end = memory.bytes.length - MARKER_BYTES;
    this.chunkBytesMax = Math.min(CHUNK_BYTES_MAX, Math.max(CHUNK_BYTES_MIN, this.end >> 12));
  }

  /** The most that will be in use after adding `count` values of `bytes` in all. */
  bytesNeededWith(count: number, bytes: number): number {
    return MARKER_BYTES + this.bytes + count * this.chunkBytesMax + bytes;
  }

  /** Adds a value to the chain that ends at `tail`, and returns its new tail. */
  append(tail: number, from: Memory, start: number, length: number): number {
    const { view } = this.memory;
    // The marker at address 0 stays zero, so an empty chain has no room.
    const hasRoom = view.getInt32(this.end - tail + 4, true) >= length;
    const at = this.end - (hasRoom ? tail : this.addChunk(tail, length));
    const valuesStart = view.getInt32(at, true);
    const room = view.getInt32(at + 4, true);
    const marker = copyBytes(from, start, start + length, this.memory, at);
    view.setInt32(marker, valuesStart, true);
    view.setInt32(marker + 4, room - length, true);
    return this.end - marker;
  }

  /** Pushes the end and start of each chunk's values, the last chunk first, as offsets in the memory. */
  pushChain(lastTail: number, stack: number[]): void {
    const { view } = this.memory;
    for (let tail = lastTail; tail !== 0; ) {
      const start = this.end - view.getInt32(this.end - tail, true);
      stack.push(this.end - tail, start);
      tail = view.getInt32(start - LINK_BYTES, true);
    }
  }

  /** Reads at `tail`, only to bring it into the cache. */
  touch(tail: number): number {
    return this.memory.view.getInt32(this.end - tail + 4, true);
  }

  clear(): void {
    this.bytes = 0;
    this.memory.bytes.fill(0, this.end);
  }

  moveFrom(other: LaterValues): void {
    this.bytes = other.bytes;
    copyBytes(other.memory, other.end - other.bytes, other.end, this.memory, this.end - this.bytes);
  }

  private addChunk(tail: number, valueBytes: number): number {
    const { view } = this.memory;
    const filled = view.getInt32(this.end - tail, true) - tail;
    const doubled = Math.min(this.chunkBytesMax, CHUNK_BYTES_MIN + 2 * filled);
    const size = Math.max(doubled, LINK_BYTES + valueBytes + MARKER_BYTES);
    this.bytes += size;
    const newTail = this.bytes - LINK_BYTES;
    view.setInt32(this.end - this.bytes, tail, true);
    view.setInt32(this.end - newTail, newTail, true);
    view.setInt32(this.end - newTail + 4, size - LINK_BYTES - MARKER_BYTES, true);
    return newTail;
  }
}
