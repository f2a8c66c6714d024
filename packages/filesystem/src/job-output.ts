import { posix } from "node:path";
import { FileSystemError } from "./errors.js";
import type { FileStatus, FileSystem } from "./file-system.js";
import type { OutputTarget } from "./output-committer.js";

export const SUCCESS_MARKER = "_SUCCESS";
/** The folder in a job's output that lists its bad records: JSON Lines, in a file for each task that met any. */
export const REJECTED_FOLDER = "_rejected";

/** What any job may leave; the `.crc` companions are Hadoop's. */
const USUAL_FILE =
  /^(part-(?:[mr]-)?\d{5,}(?:\.(?:csv|tsv|jsonl))?(?:\.(?:gz|deflate|bz2|snappy|lz4|zst))?|_SUCCESS|\..+\.crc)$/;
/** A named output, a side file, or a part with an extension of the job's own. */
const TASK_FILE = /^[\w-]+-[mr]-\d{5,}(?:\.\w+)*$/;
const MAP_FILE_HALF = /^(data|index|\..+\.crc)$/;
/** Those of a chain's earlier jobs have a prefix. */
const REJECTED_FILE = /^(?:job\d+-)?part-[mr]-\d{5,}\.jsonl$/;

/** Refuses a target that must not be replaced, and returns what there is to replace. */
export async function checkReplaceable(
  fs: FileSystem,
  { path, overwrite }: OutputTarget,
): Promise<FileStatus | undefined> {
  const status = await fs.stat(path);
  if (!status) return undefined;
  const refusal = (reason: string): Error => new FileSystemError("ALREADY_EXISTS", path, reason);
  if (!status.isDirectory) throw refusal("the output already exists, and is a file. Choose another name.");
  if (!overwrite) throw refusal("the output already exists. Choose another folder, or add --overwrite.");

  const foreign = await findForeignFile(fs, path);
  if (foreign === undefined) return status;
  throw refusal(
    `--overwrite replaces only an earlier job's output, and this folder holds ${foreign}. ` +
      "Choose another folder, or empty this one yourself.",
  );
}

/** Describes something in `folder` that no job put there, if there is any. */
async function findForeignFile(fs: FileSystem, folder: string): Promise<string | undefined> {
  const marker = await fs.stat(posix.join(folder, SUCCESS_MARKER));
  for await (const child of fs.list(folder)) {
    const name = posix.basename(child.path);
    if (!(await isFromJob(fs, child, marker))) return name;
    if (!marker) return `${name} but no ${SUCCESS_MARKER}`;
  }
  return undefined;
}

async function isFromJob(fs: FileSystem, file: FileStatus, marker: FileStatus | undefined): Promise<boolean> {
  const name = posix.basename(file.path);
  // Someone's `part-r-00000.bak` has such a name too, but came after the job.
  if (!file.isDirectory)
    return USUAL_FILE.test(name) || (TASK_FILE.test(name) && file.modifiedMs <= (marker?.modifiedMs ?? 0));
  const allowed =
    name === REJECTED_FOLDER
      ? REJECTED_FILE
      : (USUAL_FILE.test(name) || TASK_FILE.test(name)) && MAP_FILE_HALF;
  if (!allowed) return false;
  for await (const child of fs.list(file.path)) {
    if (child.isDirectory || !allowed.test(posix.basename(child.path))) return false;
  }
  return true;
}
