import type { Sections } from "./schema.js";

/** One `name=value`, from a file or a flag. */
export interface Assignment {
  readonly name: string;
  readonly value: unknown;
  /** Where the user wrote it, such as `-D`. */
  readonly origin: string;
  readonly isFromSiteFile?: boolean;
  /** No later file may change it. */
  readonly isFinal?: boolean;
}

export type Config = { readonly [S in keyof Sections]?: Partial<Sections[S]> } & {
  /** What a job finds in `context.params`. */
  readonly params?: Readonly<Record<string, string>>;
};
