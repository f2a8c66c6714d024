// What the server and the client of Hadoop's REST protocol have in common.
import type { FileStatus } from "@tusker/filesystem";

export const PATH_PREFIX = "/webhdfs/v1";

export type Method = "GET" | "PUT" | "POST" | "DELETE";

export interface StatusJson {
  readonly type: "FILE" | "DIRECTORY" | "SYMLINK";
  /** A child's name, or empty for the path that was asked for. */
  readonly pathSuffix: string;
  readonly length: number;
  readonly blockSize: number;
  readonly replication: number;
  readonly modificationTime: number;
  readonly accessTime: number;
  readonly owner: string;
  readonly group: string;
  /** Octal. */
  readonly permission: string;
}

export interface ListingJson {
  readonly FileStatuses: { readonly FileStatus: readonly StatusJson[] };
}

export interface BatchJson {
  readonly DirectoryListing: { readonly partialListing: ListingJson; readonly remainingEntries: number };
}

export interface BlockLocationJson {
  readonly offset: number;
  readonly length: number;
  readonly hosts: readonly string[];
  /** For each host, `/rack/host:port`. */
  readonly topologyPaths?: readonly string[];
}

export interface RemoteExceptionJson {
  readonly exception: string;
  readonly javaClassName: string;
  readonly message: string;
}

export function toStatusJson(status: FileStatus, pathSuffix: string): StatusJson {
  return {
    type: status.isDirectory ? "DIRECTORY" : "FILE",
    pathSuffix,
    length: status.size,
    blockSize: status.blockSize,
    replication: status.replication,
    modificationTime: status.modifiedMs,
    accessTime: status.accessedMs,
    owner: status.owner,
    group: status.group,
    permission: status.mode.toString(8),
  };
}

export function fromStatusJson(json: StatusJson, path: string): FileStatus {
  return {
    path,
    isDirectory: json.type === "DIRECTORY",
    size: json.length,
    blockSize: json.blockSize,
    replication: json.replication,
    modifiedMs: json.modificationTime,
    accessedMs: json.accessTime,
    owner: json.owner,
    group: json.group,
    mode: Number.parseInt(json.permission, 8),
  };
}
