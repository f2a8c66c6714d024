import { MESSAGE_BYTES_MAX, type MessageType } from "@tusker/rpc";

export const PAGE_ITEMS_MAX = 5000;
/** The other half is room for framing, and for the item that crosses the line. */
const PAGE_BYTES = MESSAGE_BYTES_MAX / 2;

/** As many of the first items as fit in one reply. */
export function fit<Item>(items: Iterable<Item>, type: MessageType<Item>): Item[] {
  const page: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    bytes += type.encode(item).finish().length;
    if (page.push(item) === PAGE_ITEMS_MAX || bytes > PAGE_BYTES) break;
  }
  return page;
}

export function* allPages<Item>(items: readonly Item[], type: MessageType<Item>): Iterable<Item[]> {
  for (let from = 0; from < items.length; ) {
    const page = fit(items.slice(from, from + PAGE_ITEMS_MAX), type);
    from += page.length;
    yield page;
  }
}

/** A page in the order of a unique key, which stays right while items come and go between requests. */
export function pageByKey<Item>(
  items: readonly Item[],
  type: MessageType<Item>,
  keyOf: (item: Item) => string,
  after: string,
): { page: Item[]; next: string } {
  const rest = items.filter((item) => keyOf(item) > after).sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  const page = fit(rest, type);
  return { page, next: page.length < rest.length ? keyOf(page.at(-1)!) : "" };
}
