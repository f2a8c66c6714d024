import { setTimeout } from "node:timers/promises";
import { errorMessage } from "@tusker/rpc";
import type { Call } from "../call.js";
import { type FsCommands, FsUsageError, parseCount } from "../definition.js";
import { existing, type Item, regularFile } from "../items.js";

const EXCERPT_BYTES = 1024;

export const READING_COMMANDS: FsCommands = {
  cat: {
    summary: "Prints files.",
    flags: ["ignoreCrc"],
    operands: "<src> ...",
    operandsMin: 1,
    run: (call) => printEach(call, ({ fs, path }) => fs.read(path)),
  },
  text: {
    summary: "Prints files, decompressed, and SequenceFiles as lines.",
    flags: ["ignoreCrc"],
    operands: "<src> ...",
    operandsMin: 1,
    run: (call) => printEach(call, decoded),
  },
  head: {
    summary: "Prints a file's first KiB.",
    operands: "<file>",
    operandsMin: 1,
    operandsMax: 1,
    run: (call) => printEach(call, ({ fs, path }) => fs.read(path, { end: EXCERPT_BYTES })),
  },
  tail: {
    summary: "Prints a file's last KiB. -f goes on with what is added, looking every -s milliseconds.",
    flags: ["f", "s MS"],
    operands: "<file>",
    operandsMin: 1,
    operandsMax: 1,
    run(call) {
      const pollMs = parseCount(call.flags.get("s") ?? "1000", "sleep interval", 1);
      return printEach(call, (item) => tail(item, call.has("f") ? pollMs : undefined));
    },
  },
  checksum: {
    summary: "Prints the checksum that Hadoop would give each file.",
    operands: "<src> ...",
    operandsMin: 1,
    async run(call) {
      await call.each(async (item) => {
        const { fs, path, shown } = regularFile(item);
        const found = (await fs.checksum?.(path)) ?? { algorithm: "NONE" };
        await call.out.report([shown, ...Object.values(found)].join("\t"), { path, ...found });
      });
    },
  },
};

function printEach(call: Call, bytesOf: (file: Item) => AsyncIterable<Uint8Array>): Promise<void> {
  if (call.shell.json) throw new FsUsageError("A file's bytes have no JSON form. Leave out --json");
  return call.each(async (item) => {
    for await (const chunk of bytesOf(regularFile(item))) await call.out.write(chunk);
  });
}

async function* decoded({ fs, path, shown }: Item): AsyncIterable<Uint8Array> {
  const { fileAsText } = await import("@tusker/mapreduce-core/formats");
  try {
    yield* fileAsText(fs, path);
  } catch (error) {
    throw new Error(`\`${shown}': ${errorMessage(error)}`, { cause: error });
  }
}

async function* tail(file: Item, pollMs: number | undefined): AsyncIterable<Uint8Array> {
  const { fs, path } = file;
  let start = Math.max(0, file.status.size - EXCERPT_BYTES);
  for (;;) {
    for await (const chunk of fs.read(path, { start })) {
      start += chunk.length;
      yield chunk;
    }
    if (pollMs === undefined) return;
    await setTimeout(pollMs);
    start = Math.min(start, existing({ ...file, status: await fs.stat(path) }).status.size);
  }
}
