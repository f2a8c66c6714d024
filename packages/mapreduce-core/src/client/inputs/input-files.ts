import { statSync } from "node:fs";
import {
  type BlockLocation,
  type FileStatus,
  type FileSystem,
  type FileSystems,
  formatLocation,
  glob,
  isGlob,
  LOCAL_SCHEME,
  walk,
} from "@tusker/filesystem";
import { JobError } from "../../errors.js";

export interface InputFile {
  readonly location: string;
  /** What the user calls the file: a staged copy has another location. */
  readonly name: string;
  readonly size: number;
  readonly version?: string | undefined;
  /** Which of a job's named inputs it belongs to. */
  readonly source?: string | undefined;
  readonly blocks: readonly BlockLocation[];
  /** One map reads all of it, even if it is empty. */
  readonly isWhole?: boolean;
  /** Where its splits start, if its format decides that. */
  readonly starts?: readonly number[];
}

/** Finds the files that `inputs` name, in input order: as given, and within a folder or glob by name. */
export async function findInputFiles(
  fileSystems: FileSystems,
  inputs: readonly string[],
  signal: AbortSignal | undefined,
): Promise<InputFile[]> {
  const files: InputFile[] = [];
  for (const input of inputs) {
    const { fs, path } = fileSystems.locate(input);
    const matches = await glob(fs, path, isHidden);
    if (matches.length === 0) {
      throw new JobError(
        isGlob(input)
          ? `The pattern ${input} matches no file. Check it; names that start with _ or . are passed over.`
          : `The input ${input} does not exist. Check the path.`,
      );
    }
    // A pattern may match a folder and its files too.
    const seen = new Set<string>();
    for (const match of matches) {
      for await (const status of walk(fs, match, isHidden)) {
        signal?.throwIfAborted();
        if (!status.isDirectory && !seen.has(status.path)) files.push(await describeFile(fs, status));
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

function isPipeOrDevice(path: string, size: number): boolean {
  // In a task, these would be the task's own.
  if (/^\/dev\/(stdin$|fd\/)/.test(path)) return true;
  // A pipe's size is 0, so it would pass for an empty file.
  return size === 0 && path !== "/dev/null" && !statSync(path).isFile();
}

async function describeFile(fs: FileSystem, { path, size, version }: FileStatus): Promise<InputFile> {
  if (fs.scheme === LOCAL_SCHEME && isPipeOrDevice(path, size)) {
    throw new JobError(
      `The input ${path} is a pipe or a device. Save it to a file, or pipe it in and give - as the input.`,
    );
  }
  const location = formatLocation(fs, path);
  return {
    location,
    name: location,
    size,
    ...(version && { version }),
    blocks: await fs.blockLocations(path),
  };
}
