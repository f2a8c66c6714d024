import { randomInt } from "node:crypto";
import { InvalidArgumentError, Option } from "@commander-js/extra-typings";

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (!Number.isFinite(value) || value <= 0) throw new InvalidArgumentError("Give a number above zero.");
  return value;
}

export function positiveInteger(text: string): number {
  const value = positiveNumber(text);
  if (!Number.isInteger(value)) throw new InvalidArgumentError("Give a whole number.");
  return value;
}

/** Fresh by default, so that nothing gets tuned to one input. A suite prints the seed that it used. */
export const seedOption = new Option("--seed <n>", "seed of the generated input")
  .argParser(positiveInteger)
  .default(randomInt(1, 1_000_000), "a fresh one");
