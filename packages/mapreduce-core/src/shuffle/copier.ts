import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import type { Run } from "../runs/run.js";

/** The memory that a reducer's copiers share. */
export interface MemoryBudget {
  freeBytes: number;
}

/** This side's fault, so that fetching again, or running the map again, would not help. */
export class ReceiverError extends Error {}

/** Receives a run: into memory while the budget lasts, otherwise into a file at `path`. */
export async function receiveRun(
  chunks: AsyncIterable<Uint8Array>,
  path: string,
  budget: MemoryBudget,
  onChunk: () => void,
): Promise<Run> {
  const held: Uint8Array[] = [];
  let bytes = 0;
  let file: number | undefined;

  function moveToFile(): void {
    try {
      file ??= openSync(path, "w");
      for (const chunk of held) writeFileSync(file, chunk);
    } catch (cause) {
      throw new ReceiverError(`Cannot write ${path}`, { cause });
    }
    release();
  }
  function release(): void {
    for (const chunk of held.splice(0)) budget.freeBytes += chunk.length;
  }

  try {
    for await (const chunk of chunks) {
      held.push(chunk);
      bytes += chunk.length;
      budget.freeBytes -= chunk.length;
      if (file !== undefined || budget.freeBytes < 0) moveToFile();
      onChunk();
    }
    return file === undefined
      ? { name: "a fetched map output", chunks: held, bytes }
      : { path, start: 0, bytes };
  } catch (error) {
    release();
    rmSync(path, { force: true });
    throw error;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
