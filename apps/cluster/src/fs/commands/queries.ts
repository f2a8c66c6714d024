import { access, constants } from "node:fs/promises";
import { posix } from "node:path";
import { type FileStatus, LOCAL_SCHEME } from "@tusker/filesystem";
import type { Call } from "../call.js";
import { type FsCommands, FsUsageError } from "../definition.js";
import { formatUtc } from "../format.js";
import { existing, type Item } from "../items.js";
import { formatMode } from "../mode.js";

const STAT_FIELDS: Readonly<Record<string, (status: FileStatus) => string | number>> = {
  a: ({ mode }) => mode.toString(8),
  A: ({ mode }) => formatMode(mode),
  b: ({ size }) => size,
  F: ({ isDirectory }) => (isDirectory ? "directory" : "regular file"),
  g: ({ group }) => group,
  n: ({ path }) => posix.basename(path),
  o: ({ blockSize }) => blockSize,
  r: ({ replication }) => replication,
  u: ({ owner }) => owner,
  x: ({ accessedMs }) => formatUtc(accessedMs),
  X: ({ accessedMs }) => accessedMs,
  y: ({ modifiedMs }) => formatUtc(modifiedMs),
  Y: ({ modifiedMs }) => modifiedMs,
};

const TESTS: Readonly<Record<string, (item: Item, user: string) => boolean | Promise<boolean>>> = {
  d: ({ status }) => status.isDirectory,
  e: () => true,
  f: ({ status }) => !status.isDirectory,
  s: ({ status }) => status.size > 0,
  w: (item, user) => permits(item, user, constants.W_OK),
  r: (item, user) => permits(item, user, constants.R_OK),
  z: ({ status }) => status.size === 0,
};

export const QUERY_COMMANDS: FsCommands = {
  stat: {
    summary:
      "Prints facts of files: %a %A mode, %b size, %F type, %g group, %n name, %o block size, %r replicas, " +
      "%u owner, %x %X access time, %y %Y modification time.",
    operands: "[format] <path> ...",
    operandsMin: 1,
    async run(call) {
      const [format, ...paths] = call.operands[0]!.includes("%") ? call.operands : ["%y", ...call.operands];
      if (paths.length === 0) throw new FsUsageError("Not enough arguments: expected 1 but got 0");
      await call.each(({ status }) => {
        const line = format!.replace(/%(.?)/gs, (_, letter: string) =>
          String(STAT_FIELDS[letter]?.(status) ?? letter),
        );
        return call.out.report(line, status);
      }, paths);
    },
  },
  test: {
    summary:
      "Exits 0 if the path is a directory (-d), exists (-e), is a file (-f), is not empty (-s), " +
      "is writable (-w), is readable (-r) or is empty (-z).",
    flags: Object.keys(TESTS),
    operands: "<path>",
    operandsMin: 1,
    operandsMax: 1,
    async run(call) {
      const [flag, another] = call.flags.keys();
      if (!flag) throw new FsUsageError("No test flag given");
      if (another) throw new FsUsageError("Only one test flag is allowed");
      for (const place of await call.places()) {
        if (!place.status || !(await TESTS[flag]!(existing(place), call.shell.user))) call.failed = true;
      }
    },
  },
  find: {
    summary: "Prints the paths below directories whose names match -name GLOB, or -iname GLOB in any case.",
    operands: "<path> ... <expression> ...",
    operandsMin: 1,
    dashedOperands: true,
    run: find,
  },
};

async function permits({ fs, path, status }: Item, user: string, right: number): Promise<boolean> {
  if (fs.scheme !== LOCAL_SCHEME) return Boolean(status.mode & (status.owner === user ? right << 6 : right));
  return access(path, right).then(
    () => true,
    () => false,
  );
}

async function find(call: Call): Promise<void> {
  const { default: picomatch } = await import("picomatch");
  const words = [...call.operands];
  const expressionAt = words.findIndex((word) => word.startsWith("-"));
  const paths = words.splice(0, expressionAt < 0 ? words.length : expressionAt);

  const conditions: ((name: string) => boolean)[] = [];
  let print0 = false;
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === "-name" || word === "-iname") {
      const pattern = words.shift();
      if (!pattern) throw new FsUsageError(`Option ${word} needs a value`);
      const options = { dot: true, nonegate: true, posix: true, nocase: word === "-iname" };
      conditions.push(picomatch(pattern.replace(/[()|]/g, "\\$&"), options));
    } else if (word === "-print0") print0 = true;
    else if (!["-print", "-a", "-and"].includes(word)) throw new Error(`Unexpected argument: ${word}`);
  }

  async function visit({ path, shown, status }: Item): Promise<void> {
    if (!conditions.every((matches) => matches(posix.basename(path)))) return;
    await (print0 && !call.shell.json ? call.out.write(`${shown}\0`) : call.out.report(shown, status));
  }
  await call.each((item) => call.walk(item, visit), paths.length > 0 ? paths : ["."]);
}
