import { posix } from "node:path";
import {
  type FileStatus,
  FileSystemError,
  type FileSystemErrorCode,
  type FileSystems,
  formatOrigin,
  glob,
  hasScheme,
  isGlob,
  isWithin,
  LOCAL_SCHEME,
  type Located,
} from "@tusker/filesystem";
import { FsUsageError } from "./definition.js";

/** A path, which need not exist, and the way the user would write it. */
export interface Place extends Located {
  readonly shown: string;
  readonly status: FileStatus | undefined;
}

export interface Item extends Place {
  readonly status: FileStatus;
}

/** What a plain path means: the file system it is on, and the folder that a relative one starts from. */
export type WorkingFolder = Located;

export function refusal(
  code: FileSystemErrorCode,
  { shown }: Pick<Place, "shown">,
  reason?: string,
): FileSystemError {
  return new FileSystemError(code, shown, reason);
}

export function existing(place: Place): Item {
  if (!place.status) throw refusal("NOT_FOUND", place);
  return place as Item;
}

export function regularFile(item: Item): Item {
  if (item.status.isDirectory) throw refusal("IS_DIRECTORY", item);
  return item;
}

/** The matches of a glob, which may be none, or else the one place that `operand` names. */
export async function expand(
  operand: string,
  from: WorkingFolder,
  fileSystems: FileSystems,
): Promise<Place[]> {
  const { fs, path } = locate(operand, from, fileSystems);
  const status = await fs.stat(path);
  if (status || !isGlob(operand)) return [{ fs, path, shown: operand, status }];

  const prefix = hasScheme(operand) ? formatOrigin(fs) : posix.isAbsolute(operand) ? "" : undefined;
  return (await glob(fs, path)).map((status) => {
    const shown = prefix === undefined ? posix.relative(from.path, status.path) : prefix + status.path;
    return { fs, path: status.path, shown, status };
  });
}

export function locate(operand: string, from: WorkingFolder, fileSystems: FileSystems): Located {
  if (operand === "") throw new FsUsageError("Can not create a Path from an empty string");
  return hasScheme(operand)
    ? fileSystems.locate(operand)
    : { fs: from.fs, path: posix.resolve(from.path, operand) };
}

export async function childPlace(folder: Place, name: string): Promise<Place> {
  const path = posix.join(folder.path, name);
  return { fs: folder.fs, path, shown: showChild(folder, name), status: await folder.fs.stat(path) };
}

export async function* children(folder: Item): AsyncIterable<Item> {
  for await (const status of folder.fs.list(folder.path)) {
    yield { fs: folder.fs, path: status.path, shown: showChild(folder, posix.basename(status.path)), status };
  }
}

/** Refuses a link back up the tree, below which a walk would never end. */
export async function requireNoLoop({ fs, path, shown }: Item): Promise<void> {
  if (path === "/") return;
  if (isWithin(await fs.canonical(posix.dirname(path)), await fs.canonical(path))) {
    throw refusal("INVALID_PATH", { shown }, "Is a link to a directory that holds it");
  }
}

/** `FileSystem` makes missing parents, where a shell command must not. */
export async function requireParent(place: Place): Promise<void> {
  if (place.status || (await place.fs.stat(posix.dirname(place.path)))?.isDirectory) return;
  throw missingFolder(place);
}

export function missingFolder(place: Place): FileSystemError {
  return refusal("NOT_FOUND", place, `No such file or directory: \`${toUri(place)}'`);
}

/** As Hadoop writes a path in full. */
export function toUri({ fs, path }: Located): string {
  return fs.scheme === LOCAL_SCHEME ? `file:${path}` : formatOrigin(fs) + path;
}

function showChild({ shown }: Place, name: string): string {
  return shown === "." ? name : `${shown}${shown.endsWith("/") ? "" : "/"}${name}`;
}
