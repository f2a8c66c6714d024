export const PARTS_MAX = 10_000;
export const PART_BYTES_MIN = 5 * 2 ** 20;
const PART_BYTES_MAX = 5 * 2 ** 30;
export const OBJECT_BYTES_MAX = PARTS_MAX * PART_BYTES_MAX;
/** A part is this fraction of what came before it, so that small files need only small parts. */
const GROWTH = 1 / 128;

/** Parts reach 44 TiB this way, and S3's limit of 48.8 TiB if `expectedBytes` says what is coming. */
export function nextPartBytes(firstPartBytes: number, sentBytes: number, expectedBytes = 0): number {
  const wanted = Math.max(firstPartBytes, sentBytes * GROWTH, expectedBytes / PARTS_MAX);
  return Math.min(PART_BYTES_MAX, Math.ceil(wanted));
}
