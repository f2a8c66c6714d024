import * as zlib from "node:zlib";
import { FREE_BUFFERS_AT_ONCE } from "@tusker/rpc";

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
    import("node:v8").then((v8) => v8.setFlagsFromString(FREE_BUFFERS_AT_ONCE)),
  ]);
}
