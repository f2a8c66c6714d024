import { userInfo } from "node:os";

/** The name under which this process owns files and jobs. */
export function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user often has no name.
    return String(process.getuid?.());
  }
}
