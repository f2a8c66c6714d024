import { inspect } from "node:util";
import { excerpt, JobError } from "../errors.js";
import type { Key } from "../job/data.js";
import type { Table } from "../job/table.js";
import { ByteWriter } from "../records/byte-writer.js";
import { writeKey } from "../records/keys.js";

const NO_ROWS: readonly unknown[] = Object.freeze([]);

/** A table's rows by key. Two keys are one here if they would be in a shuffle. */
export class TableIndex implements Table {
  readonly #name: string;
  readonly #byString = new Map<string, unknown[]>();
  /** A `Map` would tell 1 from 1n, and one tuple from its twin. */
  readonly #byEncoding = new Map<string, unknown[]>();
  readonly #scratch = new ByteWriter();

  constructor(name: string) {
    this.#name = name;
  }

  add(key: Key, row: unknown): void {
    const [rowsByKey, name] =
      typeof key === "string" ? [this.#byString, key] : [this.#byEncoding, this.#encode(key)];
    const rows = rowsByKey.get(name);
    if (rows) rows.push(row);
    else rowsByKey.set(name, [row]);
  }

  all(key: Key): readonly unknown[] {
    const rows = typeof key === "string" ? this.#byString.get(key) : this.#byEncoding.get(this.#encode(key));
    if (!rows) this.#checkKind(key);
    return rows ?? NO_ROWS;
  }

  get(key: Key): unknown {
    const rows = this.all(key);
    if (rows.length <= 1) return rows[0];
    throw new JobError(
      `The table ${this.#name} has ${rows.length} rows with the key ${excerpt(inspect(key))}. Read them with all(key).`,
    );
  }

  #encode(key: Key): string {
    this.#scratch.length = 0;
    writeKey(this.#scratch, key);
    return this.#scratch.memory.bytes.toString("latin1", 0, this.#scratch.length);
  }

  /** CSV's "7" is not JSON's 7, and a join of the two would be empty without a word. */
  #checkKind(key: Key): void {
    const isString = typeof key === "string";
    const [alike, unlike] = isString
      ? [this.#byString, this.#byEncoding]
      : [this.#byEncoding, this.#byString];
    if (key === null || alike.size > 0 || unlike.size === 0) return;
    throw new JobError(
      `${isString ? "No" : "Every"} key of the table ${this.#name} is a string, so ${excerpt(inspect(key))} ` +
        "can match none. Convert one side, with String() or Number().",
    );
  }
}
