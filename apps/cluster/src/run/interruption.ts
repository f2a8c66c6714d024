import { constants } from "node:os";

export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export class Interrupted extends Error {
  /** What a shell reports for a command that the signal ended. */
  readonly exitCode: number;

  constructor(signal: NodeJS.Signals) {
    super("Interrupted.");
    this.exitCode = 128 + constants.signals[signal];
  }
}

/** Turns Ctrl-C and its kin into an abort, so that the job is killed and tidied up before the exit. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ENDING_SIGNALS) process.on(signal, () => controller.abort(new Interrupted(signal)));
  return controller.signal;
}
