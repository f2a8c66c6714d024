/** Checks at run time what the types of inputs and outputs promise. */
import { JobError } from "../errors.js";
import type { Job } from "../job/define-job.js";
import type { Input, InputFormats } from "../job/inputs.js";
import {
  CODEC_NAMES,
  type NamedOutput,
  type Output,
  type OutputFormats,
  WRITABLE_NAMES,
} from "../job/outputs.js";
import { isPlainObject } from "../records/types.js";

type Rule = readonly [accepts: (value: unknown) => boolean, expected: string, isRequired?: true];
type Rules<Formats> = { readonly [Format in keyof Formats]: Readonly<Record<keyof Formats[Format], Rule>> };

/** What is safe in the name of a file on any file system, is not hidden from the next job, and is no match for `part-*`. */
export const FILE_NAME = /^(?!part(?:-|$))[A-Za-z\d][\w-]{0,99}$/;
export const FILE_EXTENSION = /^(?:\.\w{1,20}){0,3}$/;

const matching = (pattern: RegExp, expected: string): Rule => [
  (value) => typeof value === "string" && pattern.test(value),
  expected,
];
const oneOf = (names: readonly unknown[]): Rule => [
  (value) => names.includes(value),
  `one of ${names.join(", ")}`,
];
const from = (least: number): Rule => [
  (value) => Number.isSafeInteger(value) && (value as number) >= least,
  `a whole number, ${least} or more`,
];
const required = ([accepts, expected]: Rule): Rule => [accepts, expected, true];

const FLAG = oneOf([true, false]);
const FUNCTION = required([(value) => typeof value === "function", "a function"]);
const CHARACTER = matching(/^(?![\r\n"])\p{ASCII}$/u, "one ASCII character, and not a quote or a line end");
const COLUMNS: Rule = [
  (value) =>
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((name) => typeof name === "string") &&
    new Set(value).size === value.length,
  "an array of different names",
];
const TEXT = { encoding: matching(/./, 'a label such as "windows-1252"') };
const CODEC = { codec: oneOf(CODEC_NAMES) };
const WRITABLE = required(oneOf(WRITABLE_NAMES));
const SEQUENCE = { ...CODEC, key: WRITABLE, value: WRITABLE, compression: oneOf(["record", "block"]) };

const INPUTS: Rules<InputFormats> = {
  text: TEXT,
  keyValue: { ...TEXT, separator: CHARACTER },
  jsonl: TEXT,
  csv: {
    ...TEXT,
    delimiter: CHARACTER,
    columns: COLUMNS,
    skipLines: from(0),
    trim: FLAG,
    ragged: FLAG,
    totals: oneOf(["keep", "skip"]),
    quotes: FLAG,
    splittable: FLAG,
  },
  nLines: { ...TEXT, lines: required(from(1)) },
  wholeFile: {},
  fixedLength: { recordBytes: required(from(1)) },
  sequenceFile: {},
  custom: { read: FUNCTION, splittable: FLAG },
};

const OUTPUTS: Rules<OutputFormats> = {
  text: { ...CODEC, separator: matching(/^/, "a string") },
  jsonl: CODEC,
  csv: { ...CODEC, columns: COLUMNS, delimiter: CHARACTER, guardFormulas: FLAG },
  sequenceFile: SEQUENCE,
  mapFile: SEQUENCE,
  custom: { ...CODEC, open: FUNCTION, extension: matching(FILE_EXTENSION, 'an ending such as ".xml"') },
};

export function isInput(value: unknown): boolean {
  return isPlainObject(value) && Object.hasOwn(INPUTS, String(value.format));
}

export function isOutput(value: unknown): boolean {
  return isPlainObject(value) && Object.hasOwn(OUTPUTS, String(value.format));
}

export function isNamedOutputs(value: unknown): boolean {
  return Array.isArray(value) && value.every((named) => isPlainObject(named) && isOutput(named.output));
}

export async function checkFormats({ input, output, outputs }: Job): Promise<void> {
  if (input) await checkInput(input);
  checkOutputs(output, outputs);
}

async function checkInput(input: Input<unknown>): Promise<void> {
  checkOptions(input, INPUTS[input.format], "input");
  if (!("encoding" in input) || input.encoding === undefined) return;
  const { normalizeEncoding } = await import("@exodus/bytes/encoding.js");
  if (normalizeEncoding(input.encoding)) return;
  throw new JobError(
    `There is no encoding "${input.encoding}". Use a label such as "windows-1252" or "shift_jis".`,
  );
}

function checkOutputs(main: Output | undefined, named: readonly NamedOutput[] = []): void {
  for (const output of [main, ...named.map(({ output }) => output)])
    if (output) checkOptions(output, OUTPUTS[output.format], "output");
  for (const [i, { name }] of named.entries()) {
    if (FILE_NAME.test(name) && named.findIndex((other) => other.name === name) === i) continue;
    throw new JobError(
      `An output cannot be called "${name}". Give each its own name of letters, digits, - and _, and not "part" or "part-…".`,
    );
  }
}

function checkOptions(
  { format, ...options }: { readonly format: string },
  rules: Readonly<Record<string, Rule>>,
  side: string,
): void {
  const unknown = Object.keys(options).find((option) => !Object.hasOwn(rules, option));
  if (unknown !== undefined)
    throw new JobError(
      `A ${format} ${side} has no option "${unknown}". Its options are ${Object.keys(rules).join(", ")}.`,
    );
  for (const [option, [accepts, expected, isRequired]] of Object.entries(rules)) {
    const value: unknown = Reflect.get(options, option);
    if ((isRequired || value !== undefined) && !accepts(value))
      throw new JobError(`A ${format} ${side}'s "${option}" must be ${expected}.`);
  }
}
