import type { FilePiece } from "../manifest.js";

/** A longer one could be cut short with the failure that it ends. */
const COMMAND_LENGTH_MAX = 8000;

/** The lines that tell how to replay the record at an offset of `piece`; none if that cannot be done. */
export function replayAdvice(
  command: readonly string[] | undefined,
  { name, start, end, size, source }: FilePiece,
): (offset: number) => string[] {
  // Standard input is gone once it has been read.
  const staysPut = /^(\w+:)?\//.test(name);
  const text =
    command && staysPut
      ? [...command, name, ...(source ? ["--input", source] : [])].map(shellWord).join(" ")
      : "";
  if (text === "" || text.length > COMMAND_LENGTH_MAX) return () => [];
  const range = end - start < size ? ` --range ${start}-${end}` : "";
  return (offset) => ["To replay this record under a debugger:", `  ${text} --offset ${offset}${range}`];
}

/** Quotes for a POSIX shell. Control characters are spelt out, so that they do not reach the terminal. */
export function shellWord(text: string): string {
  if (/^[\w/.:,+@-][\w/.:,+@=-]*$/.test(text)) return text;
  const spelt = (control: string): string =>
    [...Buffer.from(control)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  return `'${text.replaceAll("'", "'\\''").replace(/\p{Cc}/gu, (control) => `'$'${spelt(control)}''`)}'`;
}
