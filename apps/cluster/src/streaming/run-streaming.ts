import { errorCode, errorMessage } from "@tusker/rpc";
import { warn } from "../config/load.js";
import { UsageError } from "../errors.js";
import { runInTerminal } from "../run/terminal.js";
import { writeStdout } from "../stdout.js";
import { Call, USAGE } from "./call.js";
import type { StreamingFlags } from "./command.js";
import type { StreamingPlan } from "./plan.js";
import { planStreaming } from "./plan-streaming.js";

/** Hadoop's. A failed job exits with 1 too. */
const EXIT = { wrongCall: 1, outputExists: 4, notSubmitted: 5 } as const;

/** Returns the exit code. */
export async function runStreaming(words: readonly string[], flags: StreamingFlags): Promise<number> {
  let plan: StreamingPlan | undefined;
  try {
    const call = new Call(words);
    if (call.has("help", "info")) return await writeStdout(USAGE).then(() => 0);
    plan = await planStreaming(call, flags);
    if (call.has("verbose"))
      for (const [name, value] of Object.entries(plan.streaming.properties)) warn(`${name}=${value}`);
    return await runInTerminal(plan, { json: flags.json, detach: call.has("background") });
  } catch (error) {
    if (errorCode(error) === "ALREADY_EXISTS") {
      warn(`The output ${plan?.output} already exists. Remove it, or choose another folder.`);
      return EXIT.outputExists;
    }
    warn(errorMessage(error));
    return !plan || error instanceof UsageError ? EXIT.wrongCall : EXIT.notSubmitted;
  }
}
