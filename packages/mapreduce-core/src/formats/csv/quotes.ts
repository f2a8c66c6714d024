/** Where the quotes of a CSV file stand, which decides whether a line end is the end of a row. */

import type { PieceSource } from "../record-reader.js";
import { CR, LF } from "../text/line-blocks.js";

export const QUOTE = 0x22;
export const SPACE = 0x20;

/** Spaces before an opening quote leave a field at its start. */
export const FIELD_START = 0;
/** A quote here is an ordinary character, as in `5" nails`. */
const UNQUOTED = 1;
export const QUOTED = 2;
/** After a quote that ends the field, unless another follows. */
const CLOSING = 3;
const STATES = [FIELD_START, UNQUOTED, QUOTED, CLOSING];

/** A piece takes it that no row with line ends in it began further back than this. */
export const LOOK_BACK_BYTES = 4 << 20;
const FIRST_LOOK_BYTES = 16 << 10;
const STRETCH_BYTES = 1 << 20;

/** The state machine that follows quotes through bytes. */
export class Quotes {
  private readonly transitions = new Uint8Array(STATES.length << 8);

  constructor(delimiter: string) {
    const { transitions } = this;
    for (const state of STATES) {
      const row = transitions.subarray(state << 8, (state + 1) << 8);
      row.fill(state === QUOTED ? QUOTED : UNQUOTED);
      if (state === FIELD_START) row[SPACE] = FIELD_START;
      if (state !== QUOTED) for (const byte of [delimiter.charCodeAt(0), LF, CR]) row[byte] = FIELD_START;
      if (state !== UNQUOTED) row[QUOTE] = state === QUOTED ? CLOSING : QUOTED;
    }
  }

  after(first: number, bytes: Uint8Array, start = 0, end = bytes.length): number {
    const { transitions } = this;
    let state = first;
    for (let at = start; at < end; at++) state = transitions[(state << 8) | bytes[at]!]!;
    return state;
  }

  /** The index of the first line end outside quotes, or -1. */
  rowEnd(first: number, bytes: Uint8Array): number {
    let state = first;
    for (let at = 0; at < bytes.length; at++) {
      if (state !== QUOTED && (bytes[at] === LF || bytes[at] === CR)) return at;
      state = this.transitions[(state << 8) | bytes[at]!]!;
    }
    return -1;
  }
}

/** The offset of the line end that a piece's first row follows, if a row starts in it. One starts at `rowsStart`. */
export async function findRowEnd(
  source: PieceSource,
  quotes: Quotes,
  rowsStart: number,
): Promise<number | undefined> {
  const { start, end } = source.piece;
  let state = await stateAt(source, quotes, rowsStart, start - 1);
  for (let at = start - 1; at < end; at += FIRST_LOOK_BYTES) {
    const bytes = await source.range(at, at + FIRST_LOOK_BYTES);
    const found = quotes.rowEnd(state, bytes);
    if (found >= 0) return at + found;
    state = quotes.after(state, bytes);
  }
  return undefined;
}

/** Follows every state from a little way back. They agree after the first quoted field, so no client has to scan the file. */
async function stateAt(
  source: PieceSource,
  quotes: Quotes,
  rowsStart: number,
  offset: number,
): Promise<number> {
  for (let back = FIRST_LOOK_BYTES; ; back *= 16) {
    const from = Math.max(rowsStart, offset - back);
    let guesses = (from === rowsStart ? [FIELD_START] : STATES).map((state) => ({ state, endedRow: false }));
    for (let at = from; at < offset; at += STRETCH_BYTES) {
      const bytes = await source.range(at, Math.min(offset, at + STRETCH_BYTES));
      guesses = guesses.map((guess) => follow(quotes, guess, bytes));
    }
    const isRuledOut = ({ endedRow }: Guess): boolean =>
      back >= LOOK_BACK_BYTES && !endedRow && guesses.some((other) => other.endedRow);
    const [state, ...others] = new Set(
      guesses.filter((guess) => !isRuledOut(guess)).map((guess) => guess.state),
    );
    if (others.length === 0) return state!;
  }
}

interface Guess {
  readonly state: number;
  readonly endedRow: boolean;
}

function follow(quotes: Quotes, { state, endedRow }: Guess, bytes: Buffer): Guess {
  const hasQuote = bytes.includes(QUOTE);
  if (state === QUOTED && !hasQuote) return { state, endedRow };
  // Without quotes, nothing before the last line end matters.
  const from = hasQuote ? 0 : Math.max(0, bytes.lastIndexOf(LF));
  return { state: quotes.after(state, bytes, from), endedRow: endedRow || quotes.rowEnd(state, bytes) >= 0 };
}
