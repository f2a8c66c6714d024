import { createHash } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { FileSystems } from "@tusker/filesystem";
import { errorMessage } from "@tusker/rpc";
import { JobError } from "../errors.js";
import type { SideFile, SidePart } from "./side-file.js";

export interface FetchOptions {
  readonly fileSystems: FileSystems;
  readonly unpackedBytesMax: number;
  readonly signal: AbortSignal;
}

/** Copies or unpacks a side file to `target`, and may use `target.archive` meanwhile. */
export async function fetchCopy(file: SideFile, target: string, options: FetchOptions): Promise<void> {
  const { source, archive, parts } = file;
  if (!archive) {
    if (parts.length === 0) await mkdir(target, { recursive: true });
    for (const part of parts) await download(source, part, join(target, part.path), options);
    return;
  }
  const packed = `${target}.archive`;
  await download(source, parts[0]!, packed, options);
  const { unpack } = await import("./unpack.js");
  await unpack(archive, packed, target, options).catch((error: unknown) => {
    throw new JobError(`The archive ${source} cannot be unpacked: ${errorMessage(error)}`);
  });
  await rm(packed);
}

async function download(
  source: string,
  { location, executable, hash }: SidePart,
  target: string,
  { fileSystems, signal }: FetchOptions,
): Promise<void> {
  const { fs, path } = fileSystems.locate(location);
  const seen = createHash("sha256");
  async function* chunks(): AsyncIterable<Uint8Array> {
    for await (const chunk of fs.read(path)) {
      seen.update(chunk);
      yield chunk;
    }
  }
  await mkdir(dirname(target), { recursive: true });
  await writeFile(target, chunks(), { mode: executable ? 0o755 : 0o644, signal });
  if (seen.digest("hex") !== hash)
    throw new JobError(`${source} has changed since the job was submitted. Submit the job again.`);
}
