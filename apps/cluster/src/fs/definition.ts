import type { Call } from "./call.js";

export interface FsCommand {
  /** The operands, as the usage line shows them. */
  readonly operands: string;
  readonly summary: string;
  /** Without their dash. One written as `t TIME` takes a value. */
  readonly flags?: readonly string[];
  readonly operandsMin: number;
  readonly operandsMax?: number;
  /** Whether an operand may start with a dash, as the mode `-w` does. */
  readonly dashedOperands?: boolean;
  run(call: Call): Promise<void>;
}

export type FsCommands = Readonly<Record<string, FsCommand>>;

export interface Arguments {
  /** A flag without a value maps to the empty string. */
  readonly flags: ReadonlyMap<string, string>;
  readonly operands: readonly string[];
}

/** A wrong call, which ends the command with its usage line and exit code 255. */
export class FsUsageError extends Error {
  override readonly name = "FsUsageError";
}

/** As in Hadoop, flags are whole words that are never joined, and they come before the operands. */
export function parseArguments(command: FsCommand, words: readonly string[]): Arguments {
  const flags = new Map<string, string>();
  const operands = [...words];
  while (/^-./.test(operands[0] ?? "")) {
    const name = operands[0]!.slice(1);
    const flag = command.flags?.find((flag) => flag.split(" ")[0] === name);
    if (!flag && name !== "-" && command.dashedOperands) break;
    operands.shift();
    if (name === "-") break;
    if (!flag) throw new FsUsageError(`Illegal option -${name}`);
    const value = flag === name ? "" : operands.shift();
    if (value === undefined) throw new FsUsageError(`Option -${name} needs a value`);
    flags.set(name, value);
  }

  const { operandsMin, operandsMax = Infinity } = command;
  if (operands.length < operandsMin) {
    throw new FsUsageError(`Not enough arguments: expected ${operandsMin} but got ${operands.length}`);
  }
  if (operands.length > operandsMax) {
    throw new FsUsageError(`Too many arguments: expected ${operandsMax} but got ${operands.length}`);
  }
  return { flags, operands };
}

export function synopsis(name: string, { flags = [], operands }: FsCommand): string {
  return [`-${name}`, ...flags.map((flag) => `[-${flag}]`), operands].join(" ");
}

export function parseCount(text: string, what: string, min: number): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new FsUsageError(`For input string: "${text}"`);
  if (Number(text) < min) throw new FsUsageError(`${what} must be >= ${min}`);
  return Number(text);
}
