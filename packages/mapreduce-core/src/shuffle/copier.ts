import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { copyChunk } from "../records/memory.js";
import type { Run } from "../runs/run.js";
import type { PagePool } from "./page-pool.js";

/** This side's fault, so that fetching again, or running the map again, would not help. */
export class ReceiverError extends Error {}

/** Receives a run: into pages while the pool lasts, otherwise into a file at `path`. */
export async function receiveRun(
  chunks: AsyncIterable<Uint8Array>,
  path: string,
  pool: PagePool,
  onChunk: () => void,
): Promise<Run> {
  const pages: Buffer[] = [];
  let room = 0;
  let bytes = 0;
  let file: number | undefined;

  /** Returns what found no room. */
  function keep(chunk: Uint8Array): Uint8Array {
    let rest = chunk;
    while (rest.length > 0) {
      const page = room > 0 ? pages.at(-1) : pool.take();
      if (!page) break;
      if (room === 0) pages.push(page);
      room ||= page.length;
      const part = rest.subarray(0, room);
      copyChunk(part, page, page.length - room);
      room -= part.length;
      rest = rest.subarray(part.length);
    }
    return rest;
  }

  function write(chunk: Uint8Array): void {
    try {
      file ??= openSync(path, "w");
      for (const part of [...pages, chunk]) writeFileSync(file, part);
    } catch (cause) {
      throw new ReceiverError(`Cannot write ${path}`, { cause });
    }
    pool.giveBack(pages.splice(0));
  }

  try {
    for await (const chunk of chunks) {
      const rest = file === undefined ? keep(chunk) : chunk;
      if (rest.length > 0) write(rest);
      bytes += chunk.length;
      onChunk();
    }
    return file === undefined ? { name: basename(path), chunks: pages, bytes } : { path, start: 0, bytes };
  } catch (error) {
    pool.giveBack(pages);
    rmSync(path, { force: true });
    throw error;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
