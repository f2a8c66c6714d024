import { JobError } from "../errors.js";

/** Deep enough for any real record; a cycle reaches it long before the stack ends. */
const NESTING_MAX = 200;

export function checkNesting(depth: number): void {
  if (depth <= NESTING_MAX) return;
  throw new JobError(
    `What was emitted contains itself, or is nested more than ${NESTING_MAX} deep. Flatten it.`,
  );
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function typeName(value: unknown): string {
  if (value === null) return "null";
  return typeof value === "object" ? value.constructor?.name || "Object" : typeof value;
}

export function unsupportedKey(key: unknown): JobError {
  return new JobError(
    `A key cannot be ${key === undefined || Number.isNaN(key) ? key : `of type ${typeName(key)}`}. ` +
      "Use a string, number, bigint, boolean, null, bytes, or an array of those.",
  );
}

export function unsupportedValue(value: unknown): JobError {
  return new JobError(
    `A value cannot be of type ${typeName(value)}. ` +
      "Use a string, number, bigint, boolean, null, bytes, or an array or plain object of those.",
  );
}
