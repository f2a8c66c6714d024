import type { Input } from "../job/inputs.js";
import type { Memory } from "../records/memory.js";
import { JsonLineParser } from "./json-line.js";
import type { Lines } from "./lines.js";

/** Stands for a line that holds no record. */
export const NO_RECORD: unique symbol = Symbol("no record");

export interface Utf8Sink {
  /** With a `valueStart` past `end`, there is no value. */
  writeUtf8(from: Memory, start: number, keyEnd: number, valueStart: number, end: number): void;
}

export interface LineFormat {
  read(lines: Lines): unknown;
  /** Emits what a job without `map` would, without decoding the line. */
  readonly copy: ((lines: Lines, sink: Utf8Sink) => void) | undefined;
}

const TEXT: LineFormat = {
  read: (lines) => lines.text(lines.start, lines.end),
  copy: ({ memory, start, end }, sink) => sink.writeUtf8(memory, start, end, end + 1, end),
};

const KEY_VALUE: LineFormat = {
  read(lines) {
    const { start, end } = lines;
    const tab = lines.firstTab();
    return [lines.text(start, tab), lines.text(Math.min(tab + 1, end), end)];
  },
  copy(lines, sink) {
    const { memory, start, end } = lines;
    const tab = lines.firstTab();
    sink.writeUtf8(memory, start, tab, Math.min(tab + 1, end), end);
  },
};

function jsonLines(): LineFormat {
  const parser = new JsonLineParser();
  return {
    read(lines) {
      const { memory, start, end } = lines;
      const text = lines.text(start, end);
      const mayBeBlank = start === end || memory.view.getUint8(start) <= 0x20;
      return mayBeBlank && text.trim() === "" ? NO_RECORD : parser.parse(text, memory, start, end);
    },
    copy: undefined,
  };
}

/** Each makes a reader for one task. */
export const LINE_FORMATS: Readonly<Record<Input<unknown>["format"], () => LineFormat>> = {
  text: () => TEXT,
  keyValue: () => KEY_VALUE,
  jsonl: jsonLines,
};
