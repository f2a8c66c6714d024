import { MESSAGE_BYTES_MAX } from "@tusker/rpc";

export const PAGE_BYTES = MESSAGE_BYTES_MAX / 2;

/** Room for an item's numbers, tags and lengths. */
const ITEM_BYTES = 100;

/** At least what an item with these texts takes in a message. */
export function bytesFor(...texts: string[]): number {
  return texts.reduce((sum, text) => sum + 3 * text.length, ITEM_BYTES);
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
