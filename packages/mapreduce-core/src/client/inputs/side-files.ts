import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { posix } from "node:path";
import {
  type FileStatus,
  type FileSystem,
  type FileSystems,
  formatLocation,
  LOCAL_SCHEME,
  walk,
} from "@tusker/filesystem";
import type { ArchiveFormat, SideFile, SidePart } from "../../cache/side-file.js";
import { JobError } from "../../errors.js";
import { checkTableSize } from "../../tables/table-size.js";

/** Each is a location, with `#name` after it to give the link another name than the file's. */
export interface SideFileRequest {
  /** Files or folders that every task finds in its working folder. */
  readonly files?: readonly string[] | undefined;
  /** The same, but unpacked: zip, jar, tar, tar.gz or tgz. */
  readonly archives?: readonly string[] | undefined;
}

interface Shipment extends SideFileRequest {
  /** The names of those that tasks read into memory. */
  readonly tableNames?: readonly string[];
}

export function parseSideFile(given: string): { location: string; name: string } {
  const mark = given.lastIndexOf("#");
  const location = mark < 0 ? given : given.slice(0, mark);
  const name = mark < 0 ? posix.basename(posix.resolve(given)) : given.slice(mark + 1);
  if (location === "" || /^\.{0,2}$|[/\0]/.test(name)) {
    throw new JobError(`"${given}" names no side file. Write PATH, or PATH#NAME with no slash in the name.`);
  }
  return { location, name };
}

/** Adds the files of a job's tables to a request, unless it has others of the same names. */
export function withTables(
  { files = [], archives = [] }: SideFileRequest,
  tables: readonly string[] = [],
): Shipment {
  const taken = new Set([...files, ...archives].map((given) => parseSideFile(given).name));
  const others = tables.filter((table) => !taken.has(parseSideFile(table).name));
  return {
    archives,
    files: [...files, ...others],
    tableNames: tables.map((table) => parseSideFile(table).name),
  };
}

/** Finds and reads each side file, so that trackers can tell whether the copy they have is this one. */
export async function findSideFiles(
  fileSystems: FileSystems,
  { files = [], archives = [], tableNames = [] }: Shipment,
  signal: AbortSignal | undefined,
): Promise<SideFile[]> {
  const found = new Map<string, SideFile>();
  for (const [i, given] of [...files, ...archives].entries()) {
    const { location, name } = parseSideFile(given);
    const { fs, path } = fileSystems.locate(location);
    const source = formatLocation(fs, path);
    const rival = found.get(name)?.source;
    if (rival)
      throw new JobError(`${rival} and ${source} would both be linked as ${name}. Add #NAME to one.`);
    const top = await fs.stat(path);
    if (!top) throw new JobError(`The side file ${location} does not exist. Check the path.`);
    const archive = i < files.length ? undefined : archiveFormat(location, top.isDirectory);
    const contents: FileStatus[] = [];
    for await (const part of walk(fs, top, () => false)) if (!part.isDirectory) contents.push(part);
    if (tableNames.includes(name)) checkTableSize(name, contents);
    const parts: SidePart[] = [];
    for (const part of contents) {
      parts.push({
        location: formatLocation(fs, part.path),
        path: posix.relative(path, part.path),
        executable: (part.mode & 0o111) !== 0,
        hash: await hashOf(fs, part.path, signal),
      });
    }
    found.set(name, { name, source, archive, parts });
  }
  return [...found.values()];
}

function archiveFormat(location: string, isDirectory: boolean): ArchiveFormat {
  if (!isDirectory && /\.(zip|jar)$/i.test(location)) return "zip";
  if (!isDirectory && /\.(tar|tar\.gz|tgz)$/i.test(location)) return "tar";
  throw new JobError(
    `${location} is not a .zip, .jar, .tar, .tar.gz or .tgz file. To ship it as it is, name it with the files.`,
  );
}

async function hashOf(fs: FileSystem, path: string, signal: AbortSignal | undefined): Promise<string> {
  if (fs.scheme === LOCAL_SCHEME && !statSync(path).isFile())
    throw new JobError(`The side file ${path} is a pipe or a device. Save it to a file.`);
  const hash = createHash("sha256");
  for await (const chunk of fs.read(path)) {
    signal?.throwIfAborted();
    hash.update(chunk);
  }
  return hash.digest("hex");
}
