import { RpcError } from "@tusker/rpc";
import { INVALID_ARGUMENT } from "../../errors.js";
import type { Traits } from "../../generated/common.js";
import { exceedsBytes, NAME_BYTES_MAX } from "../../paths.js";

const REPLICATION_MAX = 512;
const BLOCK_SIZE_MIN = 512;
const BLOCK_SIZE_MAX = 2 ** 36;

/** Hands out one object for each distinct set of traits. */
export class TraitsPool {
  readonly #byKey = new Map<string, Traits>();

  /** Refuses traits that no inode may have. */
  intern(kind: "file" | "directory", traits: Traits): Readonly<Traits> {
    const { owner, group, mode, replication, blockSize } = traits;
    const key = `${kind} ${mode} ${replication} ${blockSize} ${owner.length} ${owner}${group}`;
    const known = this.#byKey.get(key);
    if (known) return known;
    checkWord("An owner", owner);
    checkWord("A group", group);
    checkWhole("A mode", mode, 0, 0o7777);
    if (kind === "file") checkLayout(traits);
    this.#byKey.set(key, traits);
    return traits;
  }
}

export function checkLayout({ replication, blockSize }: Pick<Traits, "replication" | "blockSize">): void {
  checkWhole("Replication", replication, 1, REPLICATION_MAX);
  checkWhole("A block size", blockSize, BLOCK_SIZE_MIN, BLOCK_SIZE_MAX);
}

export function checkWhole(what: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RpcError(INVALID_ARGUMENT, `${what} must be a whole number from ${min} to ${max}, not ${value}.`);
}

export function checkWord(what: string, text: string): void {
  if (text !== "" && !exceedsBytes(text, NAME_BYTES_MAX) && !/\p{Cc}/u.test(text)) return;
  throw new RpcError(
    INVALID_ARGUMENT,
    `${what} must have 1 to ${NAME_BYTES_MAX} bytes, and no control character.`,
  );
}
