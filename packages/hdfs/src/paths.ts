import { FileSystemError } from "@tusker/filesystem";

const PATH_BYTES_MAX = 4096;
export const NAME_BYTES_MAX = 255;

/** The names along an absolute path: none for the root. */
export function splitPath(path: string): string[] {
  const names = path.split("/").filter((name) => name !== "");
  const fault = faultOf(path, names);
  if (fault) throw new FileSystemError("INVALID_PATH", path.slice(0, PATH_BYTES_MAX), fault);
  return names;
}

export function joinPath(names: readonly string[]): string {
  return `/${names.join("/")}`;
}

/** Without doubled or trailing slashes. */
export function normalizePath(path: string): string {
  return joinPath(splitPath(path));
}

/** A UTF-16 unit takes at most three bytes, so most text needs no counting. */
export function exceedsBytes(text: string, bytesMax: number): boolean {
  return text.length * 3 > bytesMax && Buffer.byteLength(text) > bytesMax;
}

function faultOf(path: string, names: readonly string[]): string | undefined {
  if (!path.startsWith("/")) return "a path must start with /";
  if (exceedsBytes(path, PATH_BYTES_MAX)) return `a path may have up to ${PATH_BYTES_MAX} bytes`;
  if (path.includes("\0") || !path.isWellFormed()) return "a path must be Unicode text without NUL";
  for (const name of names) {
    if (name === "." || name === "..") return "a path may not hold . or .. as a name";
    if (exceedsBytes(name, NAME_BYTES_MAX)) return `a name may have up to ${NAME_BYTES_MAX} bytes`;
  }
  return undefined;
}
