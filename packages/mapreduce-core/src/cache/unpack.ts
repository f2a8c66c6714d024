import { link, mkdir, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { excerpt } from "../errors.js";
import { ARCHIVE_READERS, type ArchiveEntry } from "./archive-entries.js";
import { checkLinkTarget, pathWithin } from "./archive-paths.js";
import type { ArchiveFormat } from "./side-file.js";

const ENTRIES_MAX = 1_000_000;
const LINK_TARGET_BYTES_MAX = 4096;

export interface UnpackOptions {
  readonly unpackedBytesMax: number;
  readonly signal: AbortSignal;
}

/** Unpacks into a new folder. Symbolic links are made last, so that nothing is ever written through one. */
export async function unpack(
  format: ArchiveFormat,
  archive: string,
  folder: string,
  options: UnpackOptions,
): Promise<void> {
  const entries = (): AsyncIterable<ArchiveEntry> => withinLimits(ARCHIVE_READERS[format](archive), options);
  // A zip's index gives every size, so one that is too large is refused before a byte is written.
  if (format === "zip") for await (const _ of entries());

  const files = new Set<string>();
  const symbolicLinks = new Map<string, string>();
  await mkdir(folder);
  for await (const entry of entries()) {
    const path = pathWithin(entry.path);
    const place = join(folder, path);
    await mkdir(entry.kind === "folder" ? place : dirname(place), { recursive: true });
    if (entry.kind === "folder") continue;
    // Of two entries with one name the later wins, and must not write through the earlier's hard links.
    if (files.delete(path)) await rm(place);
    symbolicLinks.delete(path);

    if (entry.kind === "symbolicLink") {
      symbolicLinks.set(path, await targetOf(entry));
      continue;
    }
    if (entry.kind === "hardLink") {
      await link(join(folder, pathWithin(await targetOf(entry))), place);
    } else if (entry.kind === "file") {
      const mode = entry.mode & 0o111 ? 0o755 : 0o644;
      await writeFile(place, entry.content(), { flag: "wx", mode, signal: options.signal });
    } else {
      throw new Error(`${excerpt(path)} is a device or a pipe. Leave it out.`);
    }
    files.add(path);
  }
  for (const [path, target] of symbolicLinks) {
    checkLinkTarget(path, target);
    await symlink(target, join(folder, path)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "EEXIST") throw error;
      throw new Error(`${excerpt(path)} is both a link and a folder. Pack it as one of the two.`);
    });
  }
}

async function* withinLimits(
  entries: AsyncIterable<ArchiveEntry>,
  { unpackedBytesMax, signal }: UnpackOptions,
): AsyncIterable<ArchiveEntry> {
  let count = 0;
  let bytes = 0;
  for await (const entry of entries) {
    signal.throwIfAborted();
    bytes += entry.bytes;
    if (++count > ENTRIES_MAX) throw new Error(`it has over ${ENTRIES_MAX} entries. Split it.`);
    if (bytes > unpackedBytesMax)
      throw new Error(`it holds over ${unpackedBytesMax} bytes. Split it, or raise tracker.maxUnpackedSize.`);
    yield entry;
  }
}

function targetOf({ path, bytes, content }: ArchiveEntry): Promise<string> {
  if (bytes > LINK_TARGET_BYTES_MAX) throw new Error(`the link ${excerpt(path)} is damaged. Pack it again.`);
  return text(Readable.from(content()));
}
