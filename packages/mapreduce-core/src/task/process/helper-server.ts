import { once } from "node:events";
import { PassThrough } from "node:stream";
import { workerData } from "node:worker_threads";
import { encodeError } from "@tusker/rpc";
import { spill } from "../../collect/spill.js";
import type { ConnectTask, TaskConnections } from "../host.js";
import type { HelperReply, HelperRequest, HelperSetup, OutputFile } from "./helper-thread.js";

interface OpenFile {
  readonly bytes: PassThrough;
  readonly stored: Promise<void>;
}

/** The other side of {@link HelperThread}. */
export function serveHelperThread(connect: ConnectTask): void {
  const { port, replies, hostConfig } = workerData as HelperSetup;
  let connections: TaskConnections | undefined;
  const files = new Map<string, OpenFile>();

  async function open({ location, layout }: OutputFile): Promise<OpenFile> {
    connections ??= await connect(hostConfig);
    const { fs, path } = connections.fileSystems.locate(location);
    const bytes = new PassThrough({ objectMode: true, highWaterMark: 1 });
    const file = { bytes, stored: fs.write(path, bytes, layout) };
    // A failure is reported with the next request.
    file.stored.catch(() => {});
    files.set(location, file);
    return file;
  }

  async function write(output: OutputFile, chunk: Uint8Array): Promise<void> {
    const { bytes, stored } = files.get(output.location) ?? (await open(output));
    if (bytes.destroyed) await stored;
    if (!bytes.write(chunk)) await Promise.race([stored, once(bytes, "drain").catch(() => stored)]);
  }

  async function close({ location }: OutputFile): Promise<void> {
    const { bytes, stored } = files.get(location)!;
    files.delete(location);
    bytes.end();
    await stored;
  }

  async function perform(request: HelperRequest): Promise<unknown> {
    if (request.kind === "spill") return spill(request.order);
    return request.kind === "write" ? write(request.file, request.bytes) : close(request.file);
  }

  function reply(message: HelperReply): void {
    port.postMessage(message);
    Atomics.add(replies, 0, 1);
    Atomics.notify(replies, 0);
  }

  let previous = Promise.resolve();
  port.on("message", (request: HelperRequest) => {
    previous = previous
      .then(() => perform(request))
      .then(
        (result) => reply({ result }),
        (error) => reply({ error: encodeError(error) }),
      );
  });
  // The main thread may be blocked, and would never hear that this one has died.
  process.on("uncaughtException", (error) => reply({ error: encodeError(error) }));
}
