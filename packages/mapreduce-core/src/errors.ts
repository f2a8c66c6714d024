/** A fault in a job or its input. The message names the cause and the remedy, and needs no stack. */
export class JobError extends Error {
  override readonly name = "JobError";
  readonly code = "JOB_ERROR";
}

/** Shortens users' text for a message, and keeps its control characters off the terminal. */
export function excerpt(text: string, lengthMax = 200): string {
  const shown = text.length > lengthMax ? `${text.slice(0, lengthMax).toWellFormed()}…` : text;
  return shown.replace(
    /[^\P{Cc}\t]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}
