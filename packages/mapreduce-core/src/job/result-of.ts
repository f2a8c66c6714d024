import type { Key, Value } from "./data.js";
import type { Emits } from "./emits.js";
import { binary, type Input } from "./inputs.js";

/** Under this key, an input holds the job that it expects before its own in a chain. */
export const RESULT_OF: unique symbol = /* @__PURE__ */ Symbol.for("tusker.resultOf");

/** The pairs that `job`, the one before in a chain, gives. */
export function resultOf<K extends Key, V extends Value>(job: Emits<K, V>): Input<[key: K, value: V]> {
  return Object.assign(binary<K, V>(), { [RESULT_OF]: job });
}
