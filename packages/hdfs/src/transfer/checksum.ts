import * as zlib from "node:zlib";

const BULK_BYTES = 16 * 2 ** 20;

let crc32: (data: Uint8Array, start: number) => number = zlib.crc32;
let bytesChecked = 0;
let isPrepared = false;

/** Starts from the frame's number, so that a good frame in the wrong place fails too. */
export function checksumOf(data: readonly Uint8Array[], frameIndex: number): number {
  let checksum = frameIndex;
  for (const piece of data) {
    checksum = crc32(piece, checksum);
    bytesChecked += piece.length;
  }
  if (bytesChecked > BULK_BYTES) prepareForBulk();
  return checksum;
}

/** Two changes that speed up large transfers, but would slow the start of a short command. */
export function prepareForBulk(): void {
  if (isPrepared) return;
  isPrepared = true;
  void Promise.allSettled([
    // The same function as zlib's, and two to three times as fast.
    import("@node-rs/crc32").then((native) => {
      crc32 = native.crc32;
    }),
    // Buffers that V8 frees in the background count as live for a while longer. That is enough to set
    // off a full collection, of however large a heap, for about every 50 MB that passes through.
    import("node:v8").then((v8) => v8.setFlagsFromString("--no-concurrent-array-buffer-sweeping")),
  ]);
}
