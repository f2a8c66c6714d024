import { expect, test } from "vitest";
import { JsonLineParser } from "../../src/formats/json/json-line.js";
import { JSON_NESTING_MAX } from "../../src/formats/json/json-nesting.js";
import { ByteWriter } from "../../src/records/byte-writer.js";

function parse(line: string) {
  const bytes = new ByteWriter();
  bytes.writeText(line);
  return new JsonLineParser().parse(line, bytes.memory, 0, bytes.length);
}

const nested = (pairs: number, inner: string) => '[{"a":'.repeat(pairs) + inner + "}]".repeat(pairs);

test.each(["1", "12345678901234567890"])("JSON around %s may nest to the limit, and no deeper", (number) => {
  expect(parse(nested(JSON_NESTING_MAX / 2, number))).toHaveLength(1);
  expect(() => parse(nested(JSON_NESTING_MAX / 2, `[${number}]`))).toThrow("nested more than 1000 deep");
});

test("brackets that are side by side, or inside strings, are no nesting", () => {
  const record = [...Array(2000).fill([]), "\\", `"${"[".repeat(2000)}`];
  expect(parse(JSON.stringify(record))).toEqual(record);
});
