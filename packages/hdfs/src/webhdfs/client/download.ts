import { type FileStatus, FileSystemError } from "@tusker/filesystem";
import { type Chunks, errorCode, RpcError } from "@tusker/rpc";
import { FILE_CHANGED } from "../../errors.js";
import type { Endpoint } from "./endpoint.js";
import { REMOTE_INTERRUPTED } from "./errors.js";

/** Tries in a row that bring no byte. Each may be sent to another DataNode. */
const FRUITLESS_TRIES_MAX = 3;

/** Reads a range of a file, and goes on from where a connection broke if the file is still the same. */
export async function* download(
  endpoint: Endpoint,
  describe: () => Promise<FileStatus>,
  start: number,
  end: number,
): Chunks {
  const { path, isDirectory, size, modifiedMs } = await describe();
  if (isDirectory) throw new FileSystemError("IS_DIRECTORY", path);
  // Hadoop refuses a range that goes beyond the file.
  const until = Math.min(end, size);
  let offset = start;
  for (let fruitless = 0; offset < until; ) {
    const parameters = { offset, length: until - offset };
    const chunks = await endpoint.download({ method: "GET", op: "OPEN", path, parameters });
    let failure: unknown = new RpcError(REMOTE_INTERRUPTED, `${path}: the server sent less than it has.`);
    try {
      for await (const chunk of chunks) {
        offset += chunk.length;
        yield chunk;
      }
    } catch (error) {
      if (errorCode(error) !== REMOTE_INTERRUPTED) throw error;
      failure = error;
    }
    if (offset >= until) return;
    const now = await describe();
    if (now.size !== size || now.modifiedMs !== modifiedMs)
      throw new RpcError(FILE_CHANGED, `${path}: it was changed in mid-read. Read it again.`);
    fruitless = offset > parameters.offset ? 0 : fruitless + 1;
    if (fruitless === FRUITLESS_TRIES_MAX) throw failure;
  }
}
