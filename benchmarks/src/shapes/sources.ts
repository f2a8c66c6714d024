import type { Sampler } from "../workloads/sampler.js";

const DIGITS = "0123456789";

export const KEY_BYTES = 10;

export function randomKey(sample: Sampler): string {
  return sample.text(DIGITS, KEY_BYTES);
}

/** Every record goes through the user's code on both sides of the shuffle. */
export function passOn(mapModifier = "", reduceModifier = ""): string {
  return `t.defineJob({
    input: t.keyValue(),
    ${mapModifier} map([key, value], { emit }) { emit(key, value); },
    ${reduceModifier} reduce(key, values, { emit }) { for (const value of values) emit(key, value); },
  })`;
}

export const COUNT_WORDS = `t.defineJob({
  map(line, { emit }) { for (const word of line.split(" ")) emit(word, 1); },
  combine: (a, b) => a + b,
})`;
