import { checkNesting, isPlainObject, unsupportedValue } from "../../records/types.js";

/**
 * JSON for a value. `JSON.stringify` alone would refuse a bigint, and quietly turn a `Map` or a
 * `Set` into `{}`. Bytes become base64.
 */
export function jsonText(value: unknown, depth = 0): string {
  checkNesting(depth);
  if (typeof value === "bigint") return value.toString();
  if (value === undefined || value === null) return "null";
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean")
    return JSON.stringify(value);
  if (value instanceof Uint8Array) return `"${Buffer.from(value).toString("base64")}"`;
  if (Array.isArray(value)) return `[${Array.from(value, (item) => jsonText(item, depth + 1)).join(",")}]`;
  if (!isPlainObject(value)) throw unsupportedValue(value);
  let fields = "";
  for (const name in value) {
    if (value[name] !== undefined)
      fields += `${fields && ","}${JSON.stringify(name)}:${jsonText(value[name], depth + 1)}`;
  }
  return `{${fields}}`;
}
