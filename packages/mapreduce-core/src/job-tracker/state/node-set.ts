/** Gives each node's name a small number, for good. */
export class NodeNumbers {
  readonly #numbers = new Map<string, number>();

  of(node: string): number {
    const known = this.#numbers.get(node);
    return known ?? this.#numbers.set(node, this.#numbers.size).size - 1;
  }
}

/** A set of nodes, as one bit for each number: a look-up by name misses the cache several times. */
export class NodeSet {
  #bits = new Uint8Array();

  has(node: number): boolean {
    const at = node >> 3;
    return at < this.#bits.length && (this.#bits[at]! & (1 << (node & 7))) !== 0;
  }

  add(node: number): void {
    const at = node >> 3;
    if (at >= this.#bits.length) {
      const grown = new Uint8Array(2 * (at + 1));
      grown.set(this.#bits);
      this.#bits = grown;
    }
    this.#bits[at]! |= 1 << (node & 7);
  }

  delete(node: number): void {
    this.#bits[node >> 3]! &= ~(1 << (node & 7));
  }
}
