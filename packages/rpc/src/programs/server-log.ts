import { spawn } from "node:child_process";
import { once } from "node:events";
import { open } from "node:fs/promises";
import type { Writable } from "node:stream";

/** Where a server's output goes. */
export interface ServerLog {
  readonly sink: number | Writable;
  readonly relayPid?: number | undefined;
  /** Lets go of the sink, once the server has a copy. */
  close(): unknown;
  /** Once the server has ended: waits until all that it printed is in the file. */
  flush(): unknown;
}

export async function openFile(path: string): Promise<ServerLog> {
  const file = await open(path, "a", 0o600);
  return { sink: file.fd, close: () => file.close(), flush() {} };
}

export async function startRelay(
  [command, ...args]: readonly [string, ...string[]],
  cwd: string,
  detached: boolean,
): Promise<ServerLog> {
  const relay = spawn(command, args, { cwd, detached, stdio: ["pipe", "ignore", "ignore"] });
  const exited = new Promise((resolve) => relay.once("exit", resolve));
  await once(relay, "spawn");
  relay.unref();
  return {
    sink: relay.stdin,
    relayPid: relay.pid,
    close: () => relay.stdin.destroy(),
    flush() {
      relay.ref();
      return exited;
    },
  };
}
