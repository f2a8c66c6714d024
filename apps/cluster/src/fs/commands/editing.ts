import { posix } from "node:path";
import { isGlob } from "@tusker/filesystem";
import { errorCode } from "@tusker/rpc";
import type { Call } from "../call.js";
import { type FsCommands, FsUsageError, parseCount } from "../definition.js";
import {
  existing,
  expand,
  type Item,
  type Place,
  refusal,
  regularFile,
  requireParent,
  toUri,
} from "../items.js";

export const EDITING_COMMANDS: FsCommands = {
  mkdir: {
    summary: "Creates directories. -p creates parents too, and accepts a directory that exists.",
    flags: ["p"],
    operands: "<path> ...",
    operandsMin: 1,
    run: (call) => eachPlace(call, (place) => makeDirectory(place, call.has("p"))),
  },
  rm: {
    summary: "Deletes files for good. -r deletes directories, -f accepts a missing path.",
    flags: ["f", "r", "R", "skipTrash"],
    operands: "<src> ...",
    operandsMin: 1,
    async run(call) {
      if (!call.has("f")) return call.each((item) => remove(call, item));
      for (const operand of call.operands) {
        for (const place of await expand(operand, call.shell.folder, call.shell.fileSystems)) {
          if (place.status) await call.attempt(() => remove(call, existing(place)), place);
        }
      }
    },
  },
  rmdir: {
    summary: "Deletes empty directories.",
    flags: ["-ignore-fail-on-non-empty"],
    operands: "<dir> ...",
    operandsMin: 1,
    run: (call) =>
      call.each(async (item) => {
        if (!item.status.isDirectory) throw refusal("NOT_DIRECTORY", item);
        await item.fs.delete(item.path).catch((error: unknown) => {
          if (errorCode(error) !== "NOT_EMPTY" || !call.has("-ignore-fail-on-non-empty")) throw error;
        });
      }),
  },
  touch: {
    summary: "Sets a file's access (-a) and modification (-m) times, creating it unless -c is given.",
    flags: ["a", "m", "t yyyyMMdd:HHmmss", "c"],
    operands: "<path> ...",
    operandsMin: 1,
    run: touch,
  },
  touchz: {
    summary: "Creates empty files. Refuses a file that has content.",
    operands: "<path> ...",
    operandsMin: 1,
    run: (call) =>
      eachPlace(call, async (place) => {
        if (!place.status) return createEmpty(place);
        if (regularFile(existing(place)).status.size > 0)
          throw refusal("ALREADY_EXISTS", place, "Not a zero-length file");
        await place.fs.setAttributes(place.path, { modifiedMs: Date.now() });
      }),
  },
  truncate: {
    summary: "Shortens files to a length in bytes.",
    flags: ["w"],
    operands: "<length> <path> ...",
    operandsMin: 2,
    async run(call) {
      const size = parseCount(call.operands[0]!, "length", 0);
      await call.each((item) => truncate(call, regularFile(item), size), call.operands.slice(1));
    },
  },
};

/** Visits places that need not exist. A name that looks like a glob and matches nothing is a name. */
async function eachPlace(call: Call, visit: (place: Place) => Promise<void>): Promise<void> {
  for (const operand of call.operands) {
    await call.attempt(async () => {
      const matches = isGlob(operand) ? await expand(operand, call.shell.folder, call.shell.fileSystems) : [];
      for (const place of matches.length > 0 ? matches : [await call.place(operand)]) {
        await call.attempt(() => visit(place), place);
      }
    });
  }
}

async function makeDirectory(place: Place, withParents: boolean): Promise<void> {
  const { fs, path, status } = place;
  if (status?.isDirectory === false) throw refusal("NOT_DIRECTORY", place);
  if (status && !withParents) throw refusal("ALREADY_EXISTS", place);
  const parent = await fs.stat(posix.dirname(path));
  const shown = toUri({ fs, path: posix.dirname(path) });
  if (parent?.isDirectory === false) throw new Error(`Parent path is not a directory: ${shown}`);
  if (!parent && !withParents) throw refusal("NOT_FOUND", { shown });
  await fs.makeDirectory(path);
}

async function remove(call: Call, item: Item): Promise<void> {
  const recursive = call.has("r", "R");
  if (!recursive) regularFile(item);
  if (item.path === "/") throw refusal("PERMISSION_DENIED", item, "Cannot delete the root directory");
  await item.fs.delete(item.path, { recursive });
  await call.out.report(`Deleted ${item.shown}`, { deleted: item.path });
}

async function createEmpty(place: Place): Promise<void> {
  await requireParent(place);
  await place.fs.write(place.path, []);
}

async function touch(call: Call): Promise<void> {
  const stamp = call.flags.get("t");
  const timeMs = stamp === undefined ? Date.now() : parseTimestamp(stamp);
  const both = !call.has("a", "m");
  const times = {
    ...((both || call.has("a")) && { accessedMs: timeMs }),
    ...((both || call.has("m")) && { modifiedMs: timeMs }),
  };
  await eachPlace(call, async (place) => {
    if (!place.status && call.has("c")) return;
    if (!place.status) await createEmpty(place);
    await place.fs.setAttributes(place.path, times);
  });
}

function parseTimestamp(stamp: string): number {
  const parts = /^(\d{4})(\d\d)(\d\d):(\d\d)(\d\d)(\d\d)$/;
  const timeMs = parts.test(stamp) ? Date.parse(stamp.replace(parts, "$1-$2-$3T$4:$5:$6")) : Number.NaN;
  if (!Number.isNaN(timeMs)) return timeMs;
  throw new FsUsageError(
    `Unable to parse the specified timestamp ${stamp}. The expected format is yyyyMMdd:HHmmss`,
  );
}

async function truncate(call: Call, { fs, path, shown, status }: Item, size: number): Promise<void> {
  if (size > status.size) {
    throw new FsUsageError(
      `Cannot truncate to a larger file size. Current size: ${status.size}, truncate size: ${size}.`,
    );
  }
  await fs.truncate(path, size);
  await call.out.report(`Truncated ${shown} to length: ${size}`, { path, size });
}
