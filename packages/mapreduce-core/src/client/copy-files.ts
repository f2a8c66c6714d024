import type { FileLayout, FileSystems } from "@tusker/filesystem";

const PARALLEL_COPIES = 8;

export async function copyFiles(
  fileSystems: FileSystems,
  copies: readonly { readonly from: string; readonly to: string }[],
  signal: AbortSignal | undefined,
  layout: FileLayout = {},
): Promise<void> {
  async function* read(location: string): AsyncIterable<Uint8Array> {
    const { fs, path } = fileSystems.locate(location);
    for await (const chunk of fs.read(path)) {
      signal?.throwIfAborted();
      yield chunk;
    }
  }
  const waiting = copies.toReversed();
  async function copyUntilDone(): Promise<void> {
    try {
      for (let copy = waiting.pop(); copy; copy = waiting.pop()) {
        const { fs, path } = fileSystems.locate(copy.to);
        await fs.write(path, read(copy.from), layout);
      }
    } finally {
      waiting.length = 0;
    }
  }
  await allFinished(Array.from({ length: PARALLEL_COPIES }, copyUntilDone));
}

/** Unlike `Promise.all`, waits for the others before it fails, so that none writes after the clean-up. */
export async function allFinished(writes: readonly Promise<void>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
