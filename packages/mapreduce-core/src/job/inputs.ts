declare const recordType: unique symbol;

export interface TextOptions {
  /** A label that `TextDecoder` knows, such as `"windows-1252"`. A byte order mark overrules it. */
  readonly encoding?: string;
}

/** Says how files become records of type `R`. Only a description: tasks bring the code. */
export interface Input<R> extends TextOptions {
  readonly format: "text" | "keyValue" | "jsonl";
  readonly [recordType]?: R;
}

/** Each line, without its ending. */
export function text(options?: TextOptions): Input<string> {
  return { ...options, format: "text" };
}

/** Each line, split at its first tab. Without a tab, the value is empty. */
export function keyValue(options?: TextOptions): Input<[key: string, value: string]> {
  return { ...options, format: "keyValue" };
}

/** Each line that is not blank, parsed as JSON. An integer past 2^53 becomes a bigint. */
// biome-ignore lint/suspicious/noExplicitAny: untyped, as JSON.parse is, until the user names a type.
export function jsonl<R = any>(options?: TextOptions): Input<R> {
  return { ...options, format: "jsonl" };
}
