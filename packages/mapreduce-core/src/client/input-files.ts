import { statSync } from "node:fs";
import { posix } from "node:path";
import {
  type BlockLocation,
  type FileStatus,
  type FileSystem,
  type FileSystems,
  formatLocation,
  glob,
  isGlob,
  LOCAL_SCHEME,
} from "@tusker/filesystem";
import { JobError } from "../errors.js";

export interface InputFile {
  readonly location: string;
  /** What the user calls the file: a staged copy has another location. */
  readonly name: string;
  readonly size: number;
  readonly blocks: readonly BlockLocation[];
}

/** Finds the files that `inputs` name, in input order: as given, and within a folder or glob by name. */
export async function findInputFiles(
  fileSystems: FileSystems,
  inputs: readonly string[],
): Promise<InputFile[]> {
  const files: InputFile[] = [];
  for (const input of inputs) {
    const { fs, path } = fileSystems.locate(input);
    const named = new Set(path.split("/"));
    const matches = (await glob(fs, path)).filter((match) =>
      match.path.split("/").every((name) => named.has(name) || !isHidden(name)),
    );
    if (matches.length === 0) {
      throw new JobError(
        isGlob(input)
          ? `The pattern ${input} matches no file. Check it; names that start with _ or . are passed over.`
          : `The input ${input} does not exist. Check the path.`,
      );
    }
    // `**` matches a folder and its files too.
    const seen = new Set<string>();
    for (const match of matches) {
      for await (const status of filesBelow(fs, match, [])) {
        if (!seen.has(status.path)) files.push(await describeFile(fs, status));
        seen.add(status.path);
      }
    }
  }
  return files;
}

/** As in Hadoop, which is why one job's output folder can be the next one's input. */
function isHidden(name: string): boolean {
  return name.startsWith("_") || name.startsWith(".");
}

async function* filesBelow(
  fs: FileSystem,
  status: FileStatus,
  ancestors: readonly string[],
): AsyncIterable<FileStatus> {
  if (!status.isDirectory) return yield status;
  const canonical = await fs.canonical(status.path);
  // A link back up the tree.
  if (ancestors.includes(canonical)) return;
  for await (const child of fs.list(status.path)) {
    if (!isHidden(posix.basename(child.path))) yield* filesBelow(fs, child, [...ancestors, canonical]);
  }
}

async function describeFile(fs: FileSystem, { path, size }: FileStatus): Promise<InputFile> {
  // A pipe's size is 0, so it would pass for an empty file.
  if (fs.scheme === LOCAL_SCHEME && size === 0 && path !== "/dev/null" && !statSync(path).isFile()) {
    throw new JobError(
      `The input ${path} is a pipe or a device. Save it to a file, which tasks can read in parts.`,
    );
  }
  const location = formatLocation(fs.scheme, path);
  return { location, name: location, size, blocks: await fs.blockLocations(path) };
}
