import { createHash } from "node:crypto";
import { posix } from "node:path";

export type ArchiveFormat = "zip" | "tar";

/** One file of a side file, which may be a folder. */
export interface SidePart {
  readonly location: string;
  /** Its path within the folder. Empty if the side file is this file. */
  readonly path: string;
  readonly executable: boolean;
  /** SHA-256, taken at submission. */
  readonly hash: string;
}

/** A file, folder or archive that every task of a job finds in its working folder. */
export interface SideFile {
  /** The name of the link to it. */
  readonly name: string;
  /** What the user calls it: a staged copy has another location. */
  readonly source: string;
  readonly archive?: ArchiveFormat | undefined;
  readonly parts: readonly SidePart[];
}

/**
 * Equal for side files that give the same copy, whichever job names them. It follows the content,
 * because a size and a time can stay the same while a file changes.
 */
export function cacheKey({ source, archive, parts }: SideFile): string {
  const content = parts.map(({ path, executable, hash }) => [path, executable, hash]);
  return createHash("sha256")
    .update(JSON.stringify([posix.basename(source), archive, content]))
    .digest("hex");
}
