// A NameNode holds millions of these, so each field and each object counts.
import { compareNames } from "@tusker/filesystem";
import type { Traits } from "../../generated/common.js";
import type { Block } from "./block.js";

export type Inode = Directory | File;

abstract class InodeBase {
  name = "";
  parent: Directory | undefined;
  /** Shared with other inodes, so it is replaced and never changed. */
  traits: Readonly<Traits>;
  modifiedMs: number;
  accessedMs: number;

  constructor(traits: Readonly<Traits>, timeMs: number) {
    this.traits = traits;
    this.modifiedMs = timeMs;
    this.accessedMs = timeMs;
  }

  get path(): string {
    let path = "";
    for (let inode: InodeBase = this; inode.parent; inode = inode.parent) path = `/${inode.name}${path}`;
    return path || "/";
  }
}

export class File extends InodeBase {
  readonly id: number;
  /** Most files have one block, and an array around it would add a sixth to their memory. */
  #blocks: Block | Block[] | undefined;

  constructor(id: number, traits: Readonly<Traits>, timeMs: number) {
    super(traits, timeMs);
    this.id = id;
  }

  get size(): number {
    return this.blocks.reduce((sum, block) => sum + block.length, 0);
  }

  /** Committed blocks only. They need not all be the same length. */
  get blocks(): readonly Block[] {
    if (Array.isArray(this.#blocks)) return this.#blocks;
    return this.#blocks ? [this.#blocks] : [];
  }

  addBlock(block: Block): void {
    if (Array.isArray(this.#blocks)) this.#blocks.push(block);
    else this.#blocks = this.#blocks ? [this.#blocks, block] : block;
  }

  removeLastBlock(): Block | undefined {
    const blocks = this.#blocks;
    if (Array.isArray(blocks)) return blocks.pop();
    this.#blocks = undefined;
    return blocks;
  }
}

export class Directory extends InodeBase {
  readonly #children = new Map<string, Inode>();
  /** Made for a listing, and kept for its next page. */
  #sorted: Inode[] | undefined;

  get isEmpty(): boolean {
    return this.#children.size === 0;
  }

  child(name: string): Inode | undefined {
    return this.#children.get(name);
  }

  add(name: string, inode: Inode): void {
    inode.name = name;
    inode.parent = this;
    this.#children.set(name, inode);
    this.#sorted = undefined;
  }

  remove(inode: Inode): void {
    this.#children.delete(inode.name);
    this.#sorted = undefined;
  }

  children(): IterableIterator<Inode> {
    return this.#children.values();
  }

  /** In name order. */
  *childrenAfter(name: string): IterableIterator<Inode> {
    this.#sorted ??= [...this.#children.values()].sort((a, b) => compareNames(a.name, b.name));
    const sorted = this.#sorted;
    let low = 0;
    for (let high = sorted.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (compareNames(sorted[middle]!.name, name) <= 0) low = middle + 1;
      else high = middle;
    }
    for (; low < sorted.length; low++) yield sorted[low]!;
  }
}

/**
 * `top` and everything below it, each directory before its children, with the depth below `top`.
 * Not recursive: renames can make a tree deeper than the stack.
 */
export function* walk(
  top: Inode,
  childrenOf: (directory: Directory) => Iterator<Inode> = (directory) => directory.children(),
): Iterable<[inode: Inode, depth: number]> {
  const stack: Iterator<Inode>[] = [[top].values()];
  while (stack.length > 0) {
    const next = stack.at(-1)!.next();
    if (next.done) {
      stack.pop();
    } else {
      yield [next.value, stack.length - 1];
      if (next.value instanceof Directory) stack.push(childrenOf(next.value));
    }
  }
}

export function* filesIn(top: Inode): Iterable<File> {
  for (const [inode] of walk(top)) if (inode instanceof File) yield inode;
}
