/**
 * Keeps items in order while their sort keys change, one item at a time. An array beats a tree
 * here: with a few thousand items a move is one `memmove`, and reading from the front is free.
 */
export class SortedSet<Item> implements Iterable<Item> {
  readonly #items: Item[] = [];
  readonly #compare: (a: Item, b: Item) => number;

  constructor(compare: (a: Item, b: Item) => number) {
    this.#compare = compare;
  }

  get size(): number {
    return this.#items.length;
  }

  /** In order. For hot loops: inside a generator, an index is several times quicker than an iterator. */
  get items(): readonly Item[] {
    return this.#items;
  }

  /** Adds the item, or moves it to where it now belongs: after its equals. */
  place(item: Item): void {
    this.delete(item);
    let low = 0;
    let high = this.#items.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#compare(this.#items[middle]!, item) <= 0) low = middle + 1;
      else high = middle;
    }
    this.#items.splice(low, 0, item);
  }

  delete(item: Item): void {
    // By identity, since the item's key may have changed already.
    const at = this.#items.indexOf(item);
    if (at >= 0) this.#items.splice(at, 1);
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.#items.values();
  }
}
