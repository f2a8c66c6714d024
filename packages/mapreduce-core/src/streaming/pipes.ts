import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { errorCode } from "@tusker/rpc";

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
const WAKE_INTERVAL_MS = 100;

export interface PipedProcess {
  readonly child: ChildProcess;
  /** Destroying it is the end of the input. */
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

/**
 * Node gives a child sockets, and on Linux a socket cannot be opened by name: `echo x > /dev/stderr` and
 * `open("/dev/stdin")` would fail. So there the child gets real pipes, made in `scratchFolder`.
 */
export function spawnPiped(
  program: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  scratchFolder: string,
): PipedProcess {
  if (process.platform !== "linux") {
    const child = spawn(program, args, { env });
    return { child, stdin: child.stdin, stdout: child.stdout, stderr: child.stderr };
  }
  const folder = mkdtempSync(join(scratchFolder, "pipes-"));
  const paths = ["stdin", "stdout", "stderr"].map((name) => join(folder, name));
  execFileSync("mkfifo", paths);
  const [input, output, errors] = paths.map(openPipe) as [Pipe, Pipe, Pipe];
  const stdio = [input.readEnd, output.writeEnd, errors.writeEnd];
  const child = spawn(program, args, { env, stdio });
  for (const descriptor of stdio) closeSync(descriptor);
  const waking = setInterval(wakeReaders, WAKE_INTERVAL_MS, input.path);
  child.on("close", () => clearInterval(waking));
  return {
    child,
    stdin: new Socket({ fd: input.writeEnd, readable: false }),
    stdout: new Socket({ fd: output.readEnd, writable: false }),
    stderr: new Socket({ fd: errors.readEnd, writable: false }),
  };
}

interface Pipe {
  readonly path: string;
  readonly readEnd: number;
  readonly writeEnd: number;
}

/** `spawn` makes the child's ends blocking again. */
function openPipe(path: string): Pipe {
  return { path, readEnd: openSync(path, O_RDONLY | O_NONBLOCK), writeEnd: openSync(path, O_WRONLY) };
}

/** Opening a named pipe waits for a writer, even if the last has left data in it and gone. */
function wakeReaders(path: string): void {
  try {
    closeSync(openSync(path, O_WRONLY | O_NONBLOCK));
  } catch (error) {
    // The script has closed its input.
    if (errorCode(error) !== "ENXIO") throw error;
  }
}
