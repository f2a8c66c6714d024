import { fileURLToPath } from "node:url";
import { execa } from "execa";

export type CommandLine = readonly [program: string, ...args: string[]];

export function checkoutPath(relative: string): string {
  return fileURLToPath(new URL(`../../../${relative}`, import.meta.url));
}

export function example(name: string): string {
  return checkoutPath(`examples/${name}.ts`);
}

/** The command as a user runs it, on the Node that runs the benchmark. */
export function tusker(...args: string[]): CommandLine {
  return [process.execPath, checkoutPath("apps/cluster/bin/tusker.js"), ...args];
}

/** Runs a command to its end and returns its stdout. A failure throws, with all that it printed. */
export async function run([program, ...args]: CommandLine): Promise<string> {
  const { stdout } = await execa(program, args, { stdin: "ignore" });
  return stdout;
}

/** Like {@link run}, but kills a command that takes longer than `secondsMax`. Returns whether it finished. */
export async function runWithin(
  [program, ...args]: CommandLine,
  secondsMax: number,
  env: Record<string, string>,
): Promise<boolean> {
  const timeout = Number.isFinite(secondsMax) ? Math.ceil(1000 * secondsMax) : 0;
  const result = await execa(program, args, {
    stdin: "ignore",
    env,
    timeout,
    killSignal: "SIGKILL",
    reject: false,
  });
  if (result.failed && !result.timedOut) throw result;
  return !result.timedOut;
}
