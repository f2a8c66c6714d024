import { execFile } from "node:child_process";
import { tmpdir } from "node:os";

export function printedReplay(failure: string): string {
  return /under a debugger:\n {2}(.*)/.exec(failure)![1]!;
}

/** Runs a printed command in a shell, away from its project. */
export function runWithoutDebugger(command: string) {
  const options = { cwd: tmpdir(), env: { ...process.env, TUSKER_CLUSTER: undefined } };
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile("bash", ["-c", command.replace(" --inspect-wait", "")], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}
