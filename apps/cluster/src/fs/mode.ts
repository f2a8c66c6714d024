import type { FileStatus } from "@tusker/filesystem";

const STICKY = 0o1000;
const CLASS_MASKS: Readonly<Record<string, number>> = { u: 0o700, g: 0o070, o: 0o007, a: 0o777 };
const RIGHT_BITS: Readonly<Record<string, number>> = { r: 0o444, w: 0o222, x: 0o111, t: STICKY };

export type ModeChange = (status: Pick<FileStatus, "mode" | "isDirectory">) => number;

/** Reads `644` or `u+x,go-w`. Undefined if it is neither. */
export function parseModeChange(text: string): ModeChange | undefined {
  if (/^[01]?[0-7]{3}$/.test(text)) return () => Number.parseInt(text, 8);
  const clauses = text.split(",").map((clause) => /^([ugoa]*)([-+=])([rwxXt]*)$/.exec(clause));
  if (!clauses.every((clause) => clause !== null)) return undefined;

  return ({ mode, isDirectory }) => {
    const bitsOf: typeof RIGHT_BITS = { ...RIGHT_BITS, X: isDirectory || mode & 0o111 ? 0o111 : 0 };
    return clauses.reduce((changed, [, classes, operator, rights]) => {
      const mask = union(classes || "a", CLASS_MASKS);
      const bits = union(rights!, bitsOf) & (mask | STICKY);
      if (operator === "+") return changed | bits;
      return operator === "-" ? changed & ~bits : (changed & ~mask) | bits;
    }, mode);
  };
}

/** `rwxr-xr-x` */
export function formatMode(mode: number): string {
  const letters = [..."rwxrwxrwx"].map((letter, at) => (mode & (0o400 >> at) ? letter : "-"));
  if (mode & STICKY) letters[8] = mode & 1 ? "t" : "T";
  return letters.join("");
}

function union(letters: string, bits: Readonly<Record<string, number>>): number {
  return [...letters].reduce((all, letter) => all | bits[letter]!, 0);
}
