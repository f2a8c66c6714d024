import { type JobStatus, readRejected, readResult, runToEnd, submitJob } from "@tusker/mapreduce-core";
import { unlessAborted } from "@tusker/rpc";
import { writeStdout } from "../stdout.js";
import { Interrupted, interruption } from "./interruption.js";
import { ProgressDisplay } from "./progress.js";
import { type RunPlan, type Session, withSession } from "./session.js";
import { summarise } from "./summary.js";

export interface TerminalOptions {
  readonly json?: boolean | undefined;
  /** Print the job's id, and leave it running. */
  readonly detach?: boolean | undefined;
}

/**
 * Runs a plan for a command: shows progress, prints the result and the summary, and kills the job on
 * Ctrl-C. Returns the exit code: 0, 1 if the job failed, or the signal's. Throws if it could not be submitted.
 */
export function runInTerminal(plan: RunPlan, { json = false, detach }: TerminalOptions): Promise<number> {
  return inTerminal(plan, async (session, display) =>
    detach ? leaveRunning(session, json) : report(await follow(session, display), plan.output, json),
  );
}

/** Opens a session that logs to stderr and ends on Ctrl-C. Returns the exit code. */
export async function inTerminal(
  plan: RunPlan,
  use: (session: Session, display: ProgressDisplay) => Promise<number>,
): Promise<number> {
  const display = new ProgressDisplay(process.stderr);
  const options = { signal: interruption(), onLog: (bytes: Uint8Array) => display.interject(bytes) };
  try {
    return await withSession(plan, options, (session) => use(session, display));
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    process.stderr.write("tusker: interrupted; the job left no output.\n");
    return error.exitCode;
  }
}

function follow({ backend, job, request }: Session, display: ProgressDisplay): Promise<JobStatus> {
  return runToEnd(backend, job, request, {
    onProgress: (status) => display.update(status),
    async onResult(submitted) {
      display.clear();
      for await (const lines of readRejected(backend.fileSystems, submitted.output)) display.interject(lines);
      return readResult(backend, submitted, (bytes) => unlessAborted(writeStdout(bytes), request.signal));
    },
  }).finally(() => display.clear());
}

async function report(status: JobStatus, output: string | undefined, json: boolean): Promise<number> {
  const succeeded = status.state === "SUCCEEDED";
  if (json && output !== undefined) await writeStdout(`${JSON.stringify({ ...status, output })}\n`);
  else if (json) process.stderr.write(`${JSON.stringify({ ...status, output: undefined })}\n`);
  else if (succeeded) process.stderr.write(`${summarise(status, output)}\n`);
  if (!succeeded) process.stderr.write(`tusker: ${status.failure || `${status.jobId} was killed.`}\n`);
  return succeeded ? 0 : 1;
}

async function leaveRunning({ backend, job, request }: Session, json: boolean): Promise<number> {
  const { jobId, output } = await submitJob(backend, job, request);
  await writeStdout(`${json ? JSON.stringify({ jobId, output }) : jobId}\n`);
  return 0;
}
