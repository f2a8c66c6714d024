export interface Evictable {
  readonly bytes: number;
  /** The jobs that use it. */
  readonly holders: ReadonlySet<string>;
  /** False once no further job can use it. */
  readonly usable: boolean;
}

/** Of entries in the order of their last use, those to delete. One that is held stays, whatever its size. */
export function toEvict<Entry extends Evictable>(entries: readonly Entry[], bytesMax: number): Entry[] {
  const free = entries.filter(({ holders }) => holders.size === 0);
  const oldestFirst = [...free.filter(({ usable }) => !usable), ...free.filter(({ usable }) => usable)];
  let bytes = entries.reduce((sum, entry) => sum + entry.bytes, 0);
  const evicted: Entry[] = [];
  for (const entry of oldestFirst) {
    if (entry.usable && bytes <= bytesMax) break;
    evicted.push(entry);
    bytes -= entry.bytes;
  }
  return evicted;
}
