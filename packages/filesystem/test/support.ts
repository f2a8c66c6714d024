import { posix } from "node:path";
import { text } from "node:stream/consumers";
import type { FileSystem, ReadOptions, WriteOptions } from "../src/index.js";

export async function toArray<Item>(items: AsyncIterable<Item>) {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Shorthands for text files below `root`. */
export function filesBelow(fs: FileSystem, root: string) {
  const at = (path: string) => posix.join(root, path);
  return {
    fs,
    at,
    put: (path: string, content = "", options?: WriteOptions) =>
      fs.write(at(path), [Buffer.from(content)], options),
    get: (path: string, options?: ReadOptions) => text(fs.read(at(path), options)),
    names: async (path = ".") => (await toArray(fs.list(at(path)))).map(({ path }) => posix.basename(path)),
  };
}
