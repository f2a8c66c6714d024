import type { Key } from "./data.js";
import { type Input, text } from "./inputs.js";

export interface TableOptions<R, K extends Key> {
  /** Defaults to `text()`. */
  readonly input?: Input<R>;
  readonly key: (row: R) => K;
}

/** A small data set that every task holds in memory, to join by look-up. List it in the job's `tables`. */
export interface Table<R = unknown, K extends Key = Key> {
  /** The one row with this key, if any. Throws if there are several. */
  get(key: K): R | undefined;
  /** Every row with this key, in the file's order. */
  all(key: K): readonly R[];
}

/** What the engine sees of a table. */
export interface TableDefinition extends Table, Required<TableOptions<unknown, Key>> {
  readonly file: string;
  /** Set by the task that has read the rows. */
  loaded?: Table | undefined;
}

/** `file` is a file or folder, named as for `--files`. It is shipped with the job. */
export function table<R = string, K extends Key = string>(
  file: string,
  options: TableOptions<R, K>,
): Table<R, K> {
  const loaded = (): Table => {
    if (definition.loaded) return definition.loaded;
    throw new Error(
      `The table ${file} is not loaded. List it in the job's tables, and use it within the job.`,
    );
  };
  const definition: TableDefinition = {
    input: text(),
    ...(options as TableOptions<unknown, Key>),
    file,
    get: (key) => loaded().get(key),
    all: (key) => loaded().all(key),
  };
  return definition as Table<R, K>;
}
