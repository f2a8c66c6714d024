import { statSync } from "node:fs";
import { posix } from "node:path";
import { type ByteSource, isWithin, LOCAL_SCHEME, type WriteOptions } from "@tusker/filesystem";
import { isObjectStore } from "../file-systems.js";
import type { Call } from "./call.js";
import {
  childPlace,
  existing,
  type Item,
  missingFolder,
  type Place,
  refusal,
  requireParent,
} from "./items.js";
import { writePartialFile } from "./partial-files.js";

/** Hands each source to `transfer` with the place where it is to end up, by the rules of `cp` and `mv`. */
export async function forEachTransfer(
  call: Call,
  sources: readonly Place[],
  destination: Place,
  transfer: (source: Item, target: Place) => Promise<void>,
): Promise<void> {
  const intoFolder = destination.status?.isDirectory;
  if (sources.length > 1 && !intoFolder) throw refusal("NOT_DIRECTORY", existing(destination));
  if (!destination.status && destination.shown.endsWith("/")) throw missingFolder(destination);
  await requireParent(destination);

  for (const place of sources) {
    await call.attempt(async () => {
      const source = existing(place);
      const target = intoFolder ? await childPlace(destination, posix.basename(source.path)) : destination;
      if (source.status.isDirectory) await requireApart(source, target);
      await transfer(source, target);
    }, place);
  }
}

/** Refuses a target that is the source or lies within it. */
export async function requireApart(source: Item, target: Place): Promise<void> {
  if (source.fs !== target.fs) return;
  const [from, to] = await Promise.all([source.fs.canonical(source.path), target.fs.canonical(target.path)]);
  if (!isWithin(to, from)) return;
  const shown = `${source.shown}' to \`${target.shown}`;
  throw refusal("INVALID_PATH", { shown }, from === to ? "are identical" : "is a subdirectory of itself");
}

/** Without `-d`, the bytes go to a file beside the target, which a failure then leaves as it was. */
export async function writeFile(
  call: Call,
  target: Place,
  bytes: ByteSource,
  { overwrite = call.has("f"), size }: Pick<WriteOptions, "overwrite" | "size"> = {},
): Promise<void> {
  const { fs, path, status } = target;
  if (status && !overwrite) throw refusal("ALREADY_EXISTS", target);
  if (status?.isDirectory) throw refusal("IS_DIRECTORY", target);
  const isDevice = status && fs.scheme === LOCAL_SCHEME && !statSync(path).isFile();
  if (call.has("d") || isDevice || isObjectStore(fs))
    return fs.write(path, bytes, { ...call.shell.layout, overwrite, size });

  const partial = `${path}._COPYING_`;
  await writePartialFile({ fs, path: partial }, bytes, call.shell.layout);
  if (status) await fs.delete(path);
  await fs.rename(partial, path);
}
