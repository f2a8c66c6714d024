export function first<Item>(items: Iterable<Item> | undefined): Item | undefined {
  return items?.[Symbol.iterator]().next().value;
}
