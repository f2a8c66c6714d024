import { createHash } from "node:crypto";

/** Randomness by name: what a name gives depends on the seed alone, not on what was drawn before. */
export class Seeded {
  readonly #seed: number;

  constructor(seed: number) {
    this.#seed = seed;
  }

  bytes(name: string, length: number): Buffer {
    return createHash("shake128", { outputLength: length }).update(`${this.#seed} ${name}`).digest();
  }

  /** From 0 up to but not including 1. */
  fraction(name: string): number {
    return this.bytes(name, 4).readUInt32BE() / 2 ** 32;
  }

  below(name: string, limit: number): number {
    return Math.floor(this.fraction(name) * limit);
  }
}
