import { posix } from "node:path";
import { excerpt } from "../errors.js";

/** An entry's path without needless parts, or `.` for the archive's own folder. Throws if it leads outside. */
export function pathWithin(path: string): string {
  if (posix.isAbsolute(path) || path.split("/").includes(".."))
    throw new Error(
      `${excerpt(path)} leads outside its folder. Pack it with a relative path that has no "..".`,
    );
  return posix.join(path, ".");
}

/**
 * Throws unless a symbolic link in a real folder stays within the archive. A `..` is allowed only at
 * the start of the target: after a part that is itself a link, it could lead anywhere.
 */
export function checkLinkTarget(path: string, target: string): void {
  const parts = target.split("/").filter((part) => part !== "" && part !== ".");
  const climbs = parts.lastIndexOf("..") + 1;
  const climbsFirst = parts.slice(0, climbs).every((part) => part === "..");
  if (!posix.isAbsolute(target) && climbsFirst && climbs < path.split("/").length) return;
  throw new Error(
    `the link ${excerpt(path)} to ${excerpt(target)} may lead outside its folder. ` +
      "Pack what it points to instead, as tar --dereference does.",
  );
}
