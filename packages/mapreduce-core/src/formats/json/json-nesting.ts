import { JobError } from "../../errors.js";

/** Each level takes the parser some eighty bytes for two of input, and the exact parser a stack frame. */
export const JSON_NESTING_MAX = 1000;

const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

export function checkJsonNesting(text: string): void {
  if (text.length <= JSON_NESTING_MAX || !hasManyOpenings(text)) return;
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === BACKSLASH) at++;
    else if (unit === QUOTE) isInString = !isInString;
    else if (isInString) continue;
    else if (unit === CLOSE_ARRAY || unit === CLOSE_OBJECT) depth--;
    else if ((unit === OPEN_ARRAY || unit === OPEN_OBJECT) && ++depth > JSON_NESTING_MAX) {
      throw new JobError(
        `The line's JSON is nested more than ${JSON_NESTING_MAX} deep. Flatten it, or read the file with text().`,
      );
    }
  }
}

/** Spares nearly every line the scan above, as searching is many times faster. */
function hasManyOpenings(text: string): boolean {
  let openings = 0;
  for (const opening of ["[", "{"]) {
    for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1))
      if (++openings > JSON_NESTING_MAX) return true;
  }
  return false;
}
