import { inspect } from "node:util";
import { excerpt } from "../errors.js";
import type { Key } from "../job/data.js";

/** A key as it appears in a message: short, on one line, and with its type plain to see. */
export function showKey(key: Key): string {
  return excerpt(inspect(key, { breakLength: Infinity }));
}
