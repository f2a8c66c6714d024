/** The kinds of value that a setting can take. All accept text, which is all that `-D` gives. */
import { z } from "zod";

const SIZE_UNITS = {
  "": 1,
  b: 1,
  ...binaryUnit("k", 10),
  ...binaryUnit("m", 20),
  ...binaryUnit("g", 30),
  ...binaryUnit("t", 40),
};
const DURATION_UNITS = { "": 1, ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000, d: 86_400_000 };

function binaryUnit(letter: string, bits: number): Record<string, number> {
  return { [letter]: 2 ** bits, [`${letter}b`]: 2 ** bits, [`${letter}ib`]: 2 ** bits };
}

function quantity(
  units: Readonly<Record<string, number>>,
  expected: string,
  accepts: (value: number) => boolean,
): z.ZodType<number> {
  const scaled = (raw: unknown): number => {
    const [, digits, unit = ""] =
      /^(\d+\.?\d*|\.\d+) ?([a-z]*)$/.exec(String(raw).trim().toLowerCase()) ?? [];
    return Number(digits) * Number(units[unit]);
  };
  return z.preprocess(scaled, z.number(expected).refine(accepts, expected));
}

export function count(min: number, max = 2 ** 31 - 1): z.ZodType<number> {
  const range = max === 2 ** 31 - 1 ? `${min} or more` : `from ${min} to ${max}`;
  return quantity(
    { "": 1 },
    `a whole number, ${range}`,
    (value) => Number.isInteger(value) && value >= min && value <= max,
  );
}

export function number(min: number, max: number): z.ZodType<number> {
  return quantity({ "": 1 }, `a number from ${min} to ${max}`, (value) => value >= min && value <= max);
}

export function fraction(min = 0): z.ZodType<number> {
  return number(min, 1);
}

export function size(minBytes = 0, maxBytes = Number.MAX_SAFE_INTEGER): z.ZodType<number> {
  const atLeast = minBytes > 0 ? `, at least ${minBytes} B` : "";
  const atMost = maxBytes < Number.MAX_SAFE_INTEGER ? `, at most ${Math.floor(maxBytes / 2 ** 20)}MB` : "";
  const inRange = (value: number): boolean => value >= minBytes && value <= maxBytes;
  return quantity(SIZE_UNITS, `a size such as 64MB${atLeast}${atMost}`, inRange).transform(Math.floor);
}

/** A bare number is milliseconds, as in Hadoop. */
export const duration: z.ZodType<number> = quantity(
  DURATION_UNITS,
  "a time such as 500ms, 30s or 10min",
  Number.isFinite,
).transform(Math.round);

export const flag: z.ZodType<boolean> = z.preprocess(String, z.stringbool({ error: "true or false" }));

export const text: z.ZodType<string> = z
  .union([z.string(), z.number(), z.boolean()], "text")
  .transform(String);

export function oneOf<const Choice extends string>(...choices: Choice[]): z.ZodType<Choice> {
  const spelt = (raw: unknown): unknown =>
    choices.find((choice) => choice.toLowerCase() === String(raw).toLowerCase());
  return z.preprocess(spelt, z.enum(choices, `one of ${choices.join(", ")}`));
}
