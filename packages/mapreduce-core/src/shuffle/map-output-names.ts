/** Wherever a reducer keeps a map's output, its name says whose it is, so that damage can be traced. */
import { basename } from "node:path";
import { errorCode } from "@tusker/rpc";
import { jobIdOfAttempt } from "../ids.js";
import { DamagedRunError } from "../runs/frames.js";

const EXTENSION = ".out";

export function mapOutputName(attemptId: string): string {
  return attemptId + EXTENSION;
}

/** The map attempt whose output `error` found damaged or gone, if that is what it says. */
export function damagedMapOf(error: unknown): string | undefined {
  let source: string | undefined;
  if (error instanceof DamagedRunError) source = error.source;
  else if (errorCode(error) === "ENOENT") source = (error as NodeJS.ErrnoException).path;
  const attemptId = source?.endsWith(EXTENSION) ? basename(source, EXTENSION) : "";
  return jobIdOfAttempt(attemptId) && attemptId;
}
