import type { FileSystems } from "@tusker/filesystem";
import type { ByteStreams } from "@tusker/rpc";

/** How a task reaches what is not on its own disk. */
export interface TaskConnections {
  readonly fileSystems: FileSystems;
  /** For map output on other nodes. Left out where there is only one node. */
  readonly streams?: ByteStreams;
}

/** Takes the tracker's `hostConfig`, which comes through a private channel and may hold secrets. */
export type ConnectTask = (hostConfig: unknown) => TaskConnections | Promise<TaskConnections>;
