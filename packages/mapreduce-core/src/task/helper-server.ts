import { once } from "node:events";
import { PassThrough } from "node:stream";
import { workerData } from "node:worker_threads";
import { errorMessage } from "@tusker/rpc";
import { spill } from "../collect/spill.js";
import type { HelperReply, HelperRequest, HelperSetup, OutputFile } from "./helper-thread.js";
import type { ConnectTask, TaskConnections } from "./host.js";

/** The other side of {@link HelperThread}. */
export function serveHelperThread(connect: ConnectTask): void {
  const { port, replies, hostConfig } = workerData as HelperSetup;
  let connections: TaskConnections | undefined;
  let file: { readonly bytes: PassThrough; readonly stored: Promise<void> } | undefined;

  async function write({ location, layout }: OutputFile, chunk: Uint8Array): Promise<void> {
    if (!file) {
      connections ??= await connect(hostConfig);
      const { fs, path } = connections.fileSystems.locate(location);
      const bytes = new PassThrough({ objectMode: true, highWaterMark: 1 });
      file = { bytes, stored: fs.write(path, bytes, layout) };
      // A failure is reported with the next request.
      file.stored.catch(() => {});
    }
    if (file.bytes.destroyed) await file.stored;
    if (!file.bytes.write(chunk))
      await Promise.race([file.stored, once(file.bytes, "drain").catch(() => file?.stored)]);
  }

  async function close(): Promise<void> {
    const closing = file!;
    file = undefined;
    closing.bytes.end();
    await closing.stored;
  }

  async function perform(request: HelperRequest): Promise<unknown> {
    if (request.kind === "spill") return spill(request.order);
    return request.kind === "write" ? write(request.file, request.bytes) : close();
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
        (error) => reply({ error: errorMessage(error) }),
      );
  });
  // The main thread may be blocked, and would never hear that this one has died.
  process.on("uncaughtException", (error) => reply({ error: errorMessage(error) }));
}
