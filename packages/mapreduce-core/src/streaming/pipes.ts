import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { errorCode } from "@tusker/rpc";

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
const WAKE_INTERVAL_MS = 100;
/** Half of what a pipe holds. */
const SMALL_CHUNK_BYTES = 32 << 10;
const SMALL_CHUNKS_BEFORE_PAUSE = 4;
const PAUSE_MS = 1;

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
    stdout: readerOf(output),
    stderr: readerOf(errors),
  };
}

/** Waking for each write of a script that flushes every line would cost more than the script, so those are left to gather. */
export async function* gathered(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let smallChunks = 0;
  for await (const chunk of chunks) {
    yield chunk;
    smallChunks = chunk.length < SMALL_CHUNK_BYTES ? smallChunks + 1 : 0;
    if (smallChunks >= SMALL_CHUNKS_BEFORE_PAUSE) await setTimeout(PAUSE_MS);
  }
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

/** It reads no further ahead than one chunk, so that a pause leaves the rest to gather in the pipe. */
function readerOf({ readEnd }: Pipe): Socket {
  const options = { fd: readEnd, writable: false, highWaterMark: 1 };
  return new Socket(options);
}

/** Opening a named pipe waits for a writer, even if the last has left data in it and gone. */
function wakeReaders(path: string): void {
  try {
    closeSync(openSync(path, O_WRONLY | O_NONBLOCK));
  } catch (error) {
    // The script has closed its input, or has just been killed and its folder removed.
    if (errorCode(error) !== "ENXIO" && errorCode(error) !== "ENOENT") throw error;
  }
}
