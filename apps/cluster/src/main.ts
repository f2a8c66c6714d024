import { Command, CommanderError } from "commander";
import { addChaosCommand } from "./chaos/command.js";
import { addCheckCommand } from "./check/command.js";
import { addClusterCommand, addDaemonCommand } from "./cluster/command.js";
import { makeCredentialPathsAbsolute } from "./credential-files.js";
import { UsageError } from "./errors.js";
import { addExportCommand } from "./export/command.js";
import { addFsCommand } from "./fs/command.js";
import { addFsckCommand } from "./fsck/command.js";
import { addHdfsCommand } from "./hdfs-admin/command.js";
import { addDashboardCommand } from "./http-api/command.js";
import { addInitCommand } from "./init/command.js";
import { addJobCommand } from "./job/command.js";
import { addReplayCommand } from "./replay/command.js";
import { addRunCommand } from "./run/command.js";
import { addSimCommand } from "./sim/command.js";
import { addSimFaultsCommand } from "./sim-faults/command.js";
import { addStreamingCommand } from "./streaming/command.js";
import { addTokenCommand } from "./token/command.js";
import { DESCRIPTION, VERSION } from "./version.js";

/** Each only declares its flags. Its action imports the rest, so no command pays for another's code. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  addRunCommand,
  addCheckCommand,
  addInitCommand,
  addReplayCommand,
  addStreamingCommand,
  addExportCommand,
  addFsCommand,
  addFsckCommand,
  addHdfsCommand,
  addTokenCommand,
  addJobCommand,
  addClusterCommand,
  addDashboardCommand,
  addDaemonCommand,
  addSimCommand,
  addSimFaultsCommand,
  addChaosCommand,
];

const program = new Command("tusker")
  .description(DESCRIPTION)
  .version(VERSION)
  .enablePositionalOptions()
  .showHelpAfterError("Add --help to see how it is called.")
  .exitOverride();
for (const addCommand of COMMANDS) addCommand(program);

// A reader that has seen enough, such as `head`, is no failure. Writers learn of it from their callback.
let stdoutClosed = false;
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => (stdoutClosed ||= code === "EPIPE"));
process.stderr.on("error", () => {});

makeCredentialPathsAbsolute();
program.parseAsync().catch((error: unknown) => (process.exitCode = report(error)));

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { code, message, stack } = error as NodeJS.ErrnoException;
  if (stdoutClosed && code === "EPIPE") return 0;
  const isBug = code === undefined && (error instanceof TypeError || error instanceof ReferenceError);
  const remedy = code === "UNAVAILABLE" ? " Run `tusker cluster up` to restart what is down." : "";
  process.stderr.write(`tusker: ${isBug ? stack : message}${remedy}\n`);
  return error instanceof UsageError ? 2 : 1;
}
