import {
  failureOf,
  type JobStatus,
  readRejected,
  readResult,
  runChain,
  type SubmittedJob,
  submitJob,
} from "@tusker/mapreduce-core";
import { unlessAborted } from "@tusker/rpc";
import { UsageError } from "../errors.js";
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

function follow({ backend, job, request }: Session, display: ProgressDisplay): Promise<JobStatus[]> {
  async function showRejected({ output }: SubmittedJob): Promise<void> {
    if (request.output !== undefined) return;
    for await (const lines of readRejected(backend.fileSystems, output)) display.interject(lines);
  }
  return runChain(backend, job, request, {
    onIntermediate: showRejected,
    onProgress: (status) => display.update(status),
    async onResult(submitted) {
      display.clear();
      await showRejected(submitted);
      return readResult(backend, submitted, (bytes) => unlessAborted(writeStdout(bytes), request.signal));
    },
  }).finally(() => display.clear());
}

async function report(
  statuses: readonly JobStatus[],
  output: string | undefined,
  json: boolean,
): Promise<number> {
  const [last, earlier] = [statuses.at(-1)!, statuses.slice(0, -1)];
  const failure = failureOf(statuses);
  if (json) {
    const line = `${JSON.stringify({ ...last, output, ...(earlier.length > 0 && { earlier }) })}\n`;
    if (output === undefined) process.stderr.write(line);
    else await writeStdout(line);
  } else {
    for (const status of earlier) process.stderr.write(`${summarise(status, output, false)}\n`);
    if (failure === undefined) process.stderr.write(`${summarise(last, output)}\n`);
  }
  if (failure !== undefined) process.stderr.write(`tusker: ${failure}\n`);
  return failure === undefined ? 0 : 1;
}

async function leaveRunning({ backend, job, request }: Session, json: boolean): Promise<number> {
  if (job.next) {
    throw new UsageError(
      "A chain cannot be detached, because this command submits each of its jobs in turn. Run it under nohup instead.",
    );
  }
  const { jobId, output } = await submitJob(backend, job, request);
  await writeStdout(`${json ? JSON.stringify({ jobId, output }) : jobId}\n`);
  return 0;
}
