import { job } from "../run/project.js";

const WORDS = ["b", "a b", "", "é\u{1f600}", "\uff5e", "~!", "a"];

/** `WORD,NUMBER,ROW` in each line. */
export const ROWS = Array.from(
  { length: 600 },
  (_, row) => `${WORDS[row % 7]},${((row * 37) % 23) - 11},${row}\n`,
).join("");

const FIELDS = "const [word, number, row] = line.split(',');";

/** Jobs over `ROWS` whose answers depend on types, on key order and on the order of values. */
export const JOBS = {
  typed: job(
    `map(line, { emit, params }) {
      ${FIELDS}
      const key = [Number(number) / 2, word, 2n ** 70n + BigInt(number), null, Buffer.from([0, 9, 10, 255]), true][row % 6];
      emit(key, { row: Number(row), big: 2n ** 64n, text: "\\t\\n" + params.mark, bytes: Uint8Array.of(10), none: undefined });
    },
    async reduce(key, values, { emit }) {
      await null;
      const shown = (value) => inspect(value, { breakLength: Infinity, maxArrayLength: null, compact: true });
      emit(shown(key), shown([...values]));
    },`,
    'import { inspect } from "node:util"; console.log("loading");',
  ),
  secondarySort: job(`
    groupBy: 1,
    order: ["asc", "desc"],
    map(line, { emit }) { ${FIELDS} emit([word, Number(number)], row); },
    reduce([word], rows, { emit }) { const [a, b, c, d, e] = rows; emit(word, [a, b, c, d, e]); },`),
  oneReducer: job(
    `reducers: 1,
    map(line, { emit }) { ${FIELDS} emit(Number(number), row); },
    reduce() { keys++; },
    cleanup({ emit }) { if (keys > 0) emit("keys", keys); },`,
    "let keys = 0;",
  ),
  combined: job(`
    map(line, { emit }) { ${FIELDS} emit(Number(number), row); },
    combine: (a, b) => a + "+" + b,`),
};
