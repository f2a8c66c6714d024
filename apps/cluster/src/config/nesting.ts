/** Room for queues nested as deep as they may be, at two levels each. */
export const SETTINGS_NESTING_MAX = 100;

/** True of data that contains itself, too. */
export function isNestedTooDeep(data: unknown, levelsLeft = SETTINGS_NESTING_MAX): boolean {
  if (typeof data !== "object" || data === null) return false;
  return levelsLeft === 0 || Object.values(data).some((inner) => isNestedTooDeep(inner, levelsLeft - 1));
}
