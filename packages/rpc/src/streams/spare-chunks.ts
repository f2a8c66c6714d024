/**
 * Memory for chunks that a stream handler fills and yields. A transport that knows when it has sent one
 * returns it for the next. Fresh buffers at network speed set off a full collection every few dozen megabytes.
 */
export const SPARE_CHUNK_BYTES = 512 * 1024;
const SPARES_MAX = 64;

const lent = new WeakSet<ArrayBufferLike>();
const spares: Buffer[] = [];

/** Holds old bytes. Yield it, or its start, once, and do not touch it afterwards. */
export function takeSpareChunk(): Buffer {
  const chunk = spares.pop() ?? Buffer.allocUnsafeSlow(SPARE_CHUNK_BYTES);
  lent.add(chunk.buffer);
  return chunk;
}

/** For a transport that is done with the whole of `chunk`. Any other memory than a spare's is left alone. */
export function returnIfSpare({ buffer }: Uint8Array): void {
  if (lent.delete(buffer) && spares.length < SPARES_MAX) spares.push(Buffer.from(buffer));
}
