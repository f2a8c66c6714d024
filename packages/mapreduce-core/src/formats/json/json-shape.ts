import { isPlainObject } from "../../records/types.js";

const FIELDS_MAX = 64;
const SPACE = "[ \\t]*";
/** Without escapes, so that its text is its value. */
const STRING = '"([^"\\\\\\x00-\\x1f]*)"';
/** With too few digits for an integer to be rounded. */
const NUMBER = "(-?(?:0|[1-9]\\d{0,14})(?:\\.\\d+)?(?:[eE][+-]?\\d+)?)";
const WORD = "(true|false|null)";

type Kind = typeof STRING | typeof NUMBER | typeof WORD;

/**
 * Reads lines that have the same fields as a flat record seen before, at twice the speed of
 * `JSON.parse`, which enters each short string in the engine's table of all strings.
 */
export class JsonShape {
  private readonly names: readonly string[];
  private readonly kinds: readonly Kind[];
  private readonly pattern: RegExp;
  private readonly template: Record<string, unknown>;

  private constructor(record: Record<string, unknown>) {
    this.names = Object.keys(record);
    this.kinds = Object.values(record).map(kindOf);
    const fields = this.names.map((name, i) =>
      [`"${name.replace(/[^\w]/g, escapeUnit)}"`, ":", this.kinds[i]].join(SPACE),
    );
    this.pattern = new RegExp(["^\\{", fields.join(`${SPACE},${SPACE}`), "\\}$"].join(SPACE));
    this.template = Object.fromEntries(this.names.map((name) => [name, null]));
  }

  /** Undefined unless `record` is flat, with names that JSON spells as they are. */
  static of(record: unknown): JsonShape | undefined {
    if (!isPlainObject(record)) return undefined;
    const fields = Object.entries(record);
    const isSimple = ([name, value]: [string, unknown]): boolean =>
      (typeof value !== "object" || value === null) &&
      name.length < 100 &&
      JSON.stringify(name) === `"${name}"`;
    return fields.length > 0 && fields.length <= FIELDS_MAX && fields.every(isSimple)
      ? new JsonShape(record)
      : undefined;
  }

  /** Undefined if `text` has another shape. */
  read(text: string): unknown {
    const match = this.pattern.exec(text);
    if (!match) return undefined;
    const { names, kinds } = this;
    const record = { ...this.template };
    for (let i = 0; i < names.length; i++) {
      const literal = match[i + 1]!;
      const kind = kinds[i];
      record[names[i]!] = kind === STRING ? literal : kind === NUMBER ? Number(literal) : readWord(literal);
    }
    return record;
  }
}

function kindOf(value: unknown): Kind {
  if (typeof value === "string") return STRING;
  return typeof value === "number" ? NUMBER : WORD;
}

function readWord(literal: string): boolean | null {
  return literal === "null" ? null : literal === "true";
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
