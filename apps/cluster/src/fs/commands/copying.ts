import { posix } from "node:path";
import { type ByteSource, LOCAL_SCHEME } from "@tusker/filesystem";
import type { Call } from "../call.js";
import { type FsCommand, type FsCommands, FsUsageError } from "../definition.js";
import {
  childPlace,
  children,
  existing,
  type Item,
  type Place,
  refusal,
  regularFile,
  requireNoLoop,
} from "../items.js";
import { forEachTransfer, requireApart, writeFile } from "../transfer.js";

const STDIN = "-";
/** Small files spend most of their time waiting for syncs, which overlap. */
const PARALLEL_FILES = 8;

const put: FsCommand = {
  summary:
    "Copies local files, or with - standard input. -f overwrites, -p keeps times and modes, -d uses no temporary file.",
  flags: ["f", "p", "d"],
  operands: "<localsrc> ... <dst>",
  operandsMin: 1,
  async run(call) {
    const { sources, destination } = splitOperands(call);
    const target = await call.place(destination);
    if (sources.length > 1 || sources[0] !== STDIN) {
      return copyAll(call, await call.places(sources, call.shell.localFolder), target);
    }
    await writeFile(call, target, call.shell.stdin());
  },
};

const get: FsCommand = {
  summary: "Copies files to the local disk. -f overwrites, -p keeps times and modes.",
  flags: ["f", "p", "crc", "ignoreCrc"],
  operands: "<src> ... <localdst>",
  operandsMin: 1,
  async run(call) {
    const { sources, destination } = splitOperands(call);
    await copyAll(call, await call.places(sources), await call.place(destination, call.shell.localFolder));
  },
};

export const COPYING_COMMANDS: FsCommands = {
  put,
  copyFromLocal: put,
  get,
  copyToLocal: get,
  cp: {
    summary: "Copies files. -f overwrites, -p keeps times, modes and owners, -d uses no temporary file.",
    flags: ["f", "p", "d"],
    operands: "<src> ... <dst>",
    operandsMin: 2,
    async run(call) {
      const { sources, destination } = splitOperands(call);
      await copyAll(call, await call.places(sources), await call.place(destination));
    },
  },
  mv: {
    summary: "Moves files within a file system. Never overwrites.",
    operands: "<src> ... <dst>",
    operandsMin: 2,
    async run(call) {
      const { sources, destination } = splitOperands(call);
      await forEachTransfer(call, await call.places(sources), await call.place(destination), move);
    },
  },
  getmerge: {
    summary: "Joins files, and the files in directories, into one local file. -nl adds a newline after each.",
    flags: ["nl", "skip-empty-file"],
    operands: "<src> ... <localdst>",
    operandsMin: 2,
    run: merge,
  },
  appendToFile: {
    summary: "Adds local files, or with - standard input, to a file, which is created if need be.",
    operands: "<localsrc> ... <dst>",
    operandsMin: 2,
    run: append,
  },
};

/** A lone operand is a source, bound for the working folder. */
function splitOperands({ operands }: Call): { sources: readonly string[]; destination: string } {
  if (operands.length === 1) return { sources: operands, destination: "." };
  return { sources: operands.slice(0, -1), destination: operands.at(-1)! };
}

function copyAll(call: Call, sources: readonly Place[], destination: Place): Promise<void> {
  return forEachTransfer(call, sources, destination, (source, target) => copy(call, source, target));
}

async function copy(call: Call, source: Item, target: Place): Promise<void> {
  if (source.status.isDirectory) await copyFolder(call, source, target);
  else {
    // Written in place, a file would be emptied before it was read.
    if (call.has("d")) await requireApart(source, target);
    await writeFile(call, target, source.fs.read(source.path), { size: source.status.size });
  }
  if (!call.has("p")) return;
  const { mode, modifiedMs, accessedMs, owner, group } = source.status;
  // The local disk's owners are numbers, which mean nothing elsewhere.
  const owners = (source.fs.scheme === LOCAL_SCHEME) === (target.fs.scheme === LOCAL_SCHEME) && {
    owner,
    group,
  };
  await target.fs.setAttributes(target.path, { mode, modifiedMs, accessedMs, ...owners });
}

async function copyFolder(call: Call, source: Item, target: Place): Promise<void> {
  if (target.status?.isDirectory === false) throw refusal("NOT_DIRECTORY", target);
  await target.fs.makeDirectory(target.path);
  const copyChild = (child: Item): Promise<void> =>
    call.attempt(async () => {
      if (child.status.isDirectory) await requireNoLoop(child);
      await copy(call, child, await childPlace(target, posix.basename(child.path)));
    }, child);

  const copying = new Set<Promise<unknown>>();
  for await (const child of children(source)) {
    const done: Promise<unknown> = copyChild(child).then(() => copying.delete(done));
    copying.add(done);
    if (child.status.isDirectory) await done;
    else if (copying.size >= PARALLEL_FILES) await Promise.race(copying);
  }
  await Promise.all(copying);
}

async function move(source: Item, target: Place): Promise<void> {
  if (source.fs !== target.fs) throw refusal("UNSUPPORTED", source, "Does not match target filesystem");
  if (target.status) throw refusal("ALREADY_EXISTS", target);
  await source.fs.rename(source.path, target.path);
}

async function merge(call: Call): Promise<void> {
  const { sources, destination } = splitOperands(call);
  const files: Item[] = [];
  await call.each(async (item) => {
    for await (const file of item.status.isDirectory ? children(item) : [item]) {
      if (!file.status.isDirectory && (file.status.size > 0 || !call.has("skip-empty-file")))
        files.push(file);
    }
  }, sources);
  if (call.failed) return;
  const target = await call.place(destination, call.shell.localFolder);
  await writeFile(call, target, joined(files, call.has("nl") ? "\n" : ""), { overwrite: true });
}

async function append(call: Call): Promise<void> {
  const { sources, destination } = splitOperands(call);
  const target = await call.place(destination);
  if (target.status) regularFile(existing(target));

  let bytes: ByteSource;
  if (sources.includes(STDIN)) {
    if (sources.length > 1) throw new FsUsageError("stdin (-) must be the sole input argument when present");
    bytes = call.shell.stdin();
  } else {
    const files = (await call.places(sources, call.shell.localFolder)).map(existing).map(regularFile);
    if (call.failed) return;
    for (const file of files) await requireApart(file, target);
    bytes = joined(files, "");
  }
  await (target.status
    ? target.fs.append(target.path, bytes)
    : target.fs.write(target.path, bytes, call.shell.layout));
}

async function* joined(files: readonly Item[], terminator: string): AsyncIterable<Uint8Array> {
  for (const { fs, path } of files) {
    yield* fs.read(path);
    if (terminator) yield Buffer.from(terminator);
  }
}
