import { type ByteSource, type FileStatus, FileSystemError } from "@tusker/filesystem";
import type { HdfsFileSystem } from "../../client/hdfs-file-system.js";
import type { Method } from "../protocol.js";
import type { Grant } from "./access.js";
import type { Call } from "./call.js";

export interface Context {
  readonly fs: HdfsFileSystem;
  readonly call: Call;
  /** The call's. */
  readonly path: string;
  readonly grant: Grant;
  /** The request's body. The client is asked for it only when it is first read. */
  readonly body: ByteSource;
}

export type Reply =
  | { readonly status: number }
  | { readonly json: object }
  /** JSON that may be too long to hold. */
  | { readonly jsonParts: AsyncIterable<string> }
  | { readonly bytes: AsyncIterable<Uint8Array>; readonly length: number };

export interface Operation {
  /** Any but `GET` changes something. */
  readonly method: Method;
  /**
   * For an operation of two requests: refuses what it can before the first is redirected. Hadoop sends the
   * second to a DataNode, and its clients insist on the detour.
   */
  readonly beforeRedirect?: (context: Context) => Promise<unknown>;
  run(context: Context): Promise<Reply>;
}

export const DONE: Reply = { status: 200 };

export async function existing({ fs, path }: Pick<Context, "fs" | "path">): Promise<FileStatus> {
  const status = await fs.stat(path);
  if (!status) throw new FileSystemError("NOT_FOUND", path);
  return status;
}

export async function existingFile(context: Context): Promise<FileStatus> {
  const status = await existing(context);
  if (status.isDirectory) throw new FileSystemError("IS_DIRECTORY", status.path);
  return status;
}
