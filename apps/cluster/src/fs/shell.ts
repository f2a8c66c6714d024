import { Output } from "../output.js";
import { Call, type Shell } from "./call.js";
import { ATTRIBUTE_COMMANDS } from "./commands/attributes.js";
import { COPYING_COMMANDS } from "./commands/copying.js";
import { EDITING_COMMANDS } from "./commands/editing.js";
import { LISTING_COMMANDS } from "./commands/listing.js";
import { QUERY_COMMANDS } from "./commands/queries.js";
import { READING_COMMANDS } from "./commands/reading.js";
import { SPACE_COMMANDS } from "./commands/space.js";
import { type FsCommand, FsUsageError, parseArguments, synopsis } from "./definition.js";

const WRONG_CALL = 255;

const COMMANDS: ReadonlyMap<string, FsCommand> = new Map(
  Object.entries({
    ...ATTRIBUTE_COMMANDS,
    ...COPYING_COMMANDS,
    ...EDITING_COMMANDS,
    ...LISTING_COMMANDS,
    ...QUERY_COMMANDS,
    ...READING_COMMANDS,
    ...SPACE_COMMANDS,
    help: describing(
      "Describes commands.",
      (name, command) => `${synopsis(name, command)} :\n  ${command.summary}`,
    ),
    usage: describing("Shows how commands are called.", usageLine),
  }).sort(([a], [b]) => (a < b ? -1 : 1)),
);

/** Hadoop 1's commands, and what each stands for. */
const DEPRECATED: ReadonlyMap<string, { name: string; flag: string; advice: string }> = new Map([
  ["dus", { name: "du", flag: "-s", advice: "du -s" }],
  ["lsr", { name: "ls", flag: "-R", advice: "ls -R" }],
  ["rmr", { name: "rm", flag: "-r", advice: "-rm -r" }],
]);

/** Runs one `hadoop fs` command line, and returns Hadoop's exit code for it. */
export async function runFsCommand([word = "", ...words]: readonly string[], shell: Shell): Promise<number> {
  const called = word.startsWith("-") ? word.slice(1) : "";
  const deprecated = DEPRECATED.get(called);
  const name = deprecated?.name ?? called;
  const command = COMMANDS.get(name);
  if (!command) {
    shell.stderr(unknownCommand(word));
    return WRONG_CALL;
  }

  const out = new Output(shell.stdout, shell.json);
  try {
    const call = new Call(
      called,
      parseArguments(command, deprecated ? [deprecated.flag, ...words] : words),
      shell,
      out,
    );
    if (deprecated) call.warn(`DEPRECATED: Please use '${deprecated.advice}' instead.`);
    await call.attempt(() => command.run(call));
    await out.end();
    return call.failed ? 1 : 0;
  } catch (error) {
    if (!(error instanceof FsUsageError)) throw error;
    shell.stderr(`${word}: ${error.message}\n${usageLine(name, command)}\n`);
    return WRONG_CALL;
  }
}

function unknownCommand(word: string): string {
  return [
    ...(word ? [`${word}: Unknown command`] : []),
    ...(COMMANDS.has(word) ? [`Did you mean -${word}?  This command begins with a dash.`] : []),
    "Usage: tusker fs [--cluster DIR] [--json] [-D name=value]",
    ...[...COMMANDS].map(([name, command]) => `\t[${synopsis(name, command)}]`),
    "",
  ].join("\n");
}

function usageLine(name: string, command: FsCommand): string {
  return `Usage: tusker fs ${synopsis(name, command)}`;
}

function describing(summary: string, describe: (name: string, command: FsCommand) => string): FsCommand {
  return {
    summary,
    operands: "[cmd ...]",
    operandsMin: 0,
    async run({ operands, out }) {
      for (const name of operands.length > 0 ? operands : COMMANDS.keys()) {
        const command = COMMANDS.get(name);
        if (!command) throw new FsUsageError(`${name}: Unknown command`);
        await out.remark(describe(name, command));
      }
    },
  };
}
