/** A program may give a job's params as it has them; tasks get strings. */
export type GivenParams = Readonly<Record<string, string | number | bigint | boolean>>;

export function paramsOf(given: GivenParams = {}): Record<string, string> {
  const entries = Object.entries(given).map(([name, value]) => {
    if (["string", "number", "bigint", "boolean"].includes(typeof value)) return [name, String(value)];
    throw new TypeError(
      `The param "${name}" must be a string, a number or a boolean. Pass an object as JSON.`,
    );
  });
  return Object.fromEntries(entries);
}
