import { MESSAGE_BYTES_MAX } from "@tusker/rpc";

const PAGE_BYTES = MESSAGE_BYTES_MAX / 2;

/** Room for an item's numbers, tags and lengths. */
const ITEM_BYTES = 100;

/** At least what an item with these texts takes in a message. */
export function bytesFor(...texts: string[]): number {
  return texts.reduce((sum, text) => sum + 3 * text.length, ITEM_BYTES);
}

/** All the items, in runs that each fit in one message. */
export function* inPages<Item>(items: Iterable<Item>, bytesOf: (item: Item) => number): Iterable<Item[]> {
  let page: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    page.push(item);
    bytes += bytesOf(item);
    if (bytes < PAGE_BYTES) continue;
    yield page;
    page = [];
    bytes = 0;
  }
  if (page.length > 0) yield page;
}

/** As many items as fit in one message. */
export function takePage<Item>(
  items: Iterable<Item>,
  bytesOf: (item: Item) => number,
): { items: Item[]; more: boolean } {
  const page: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    bytes += bytesOf(item);
    if (bytes > PAGE_BYTES && page.length > 0) return { items: page, more: true };
    page.push(item);
  }
  return { items: page, more: false };
}
