import { InvalidArgumentError } from "commander";

/** A parser for a flag's value. Not a setting's schema, which every command would then load at start-up. */
export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  const range = most === Infinity ? `, ${least} or more` : ` from ${least} to ${most}`;
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number${range}.`);
  };
}
