import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { optionalData } from "../../../../test/optional.js";
import { example, job, project } from "./project.js";

const request = (path: string, status: number, bytes: number) =>
  `192.0.2.1 - - [now] "GET ${path} HTTP/1.1" ${status} ${bytes} "-" "x"\n`;

test.each([
  ["wordcount.ts", "b a  b\n\né\n", "a\t1\nb\t2\né\t1\n"],
  ["index.ts", "10\tb a b\n9\tb\n", "a\t10\nb\t9,10\n"],
  ["logs.ts", `${request("/a", 200, 5)}${request("/b", 404, 1)}junk\n${request("/a", 200, 7)}`, "/a\t12\n"],
  [
    "join.ts",
    '{"user":"u1","cents":5}\n{"user":"u1","city":"Oslo"}\n{"user":"u2","city":"Rome"}\n{"user":"u1","cents":6}\n{"user":"u3","cents":1}\n',
    "u1\tOslo\t2\t11\n",
  ],
  ["sort.ts", "b\t2\na\t1\t1\nc\nb\t1\n", "a\t1\t1\nb\t2\nb\t1\nc\t\n"],
])("examples/%s", async (name, input, output) => {
  expect((await project({ input }).run(example(name), "input")).stdout).toBe(output);
});

const book = optionalData("book");

test("The Devil's Dictionary has its known number of words", async ({ skip }) => {
  skip(!existsSync(book), "the book is not on this machine");
  const user = project({
    "job.ts": job(
      "map(line, { emit }) { for (const word of line.match(/[^ \\t\\f\\v]+/g) ?? []) emit(word, 1); }, combine: (a, b) => a + b",
    ),
  });
  const counts = (await user.run("job.ts", book, "--split-size", "50KB")).stdout.match(/\d+$/gm)!.map(Number);
  expect([counts.reduce((a, b) => a + b), counts.length]).toEqual([63_135, 17_449]);
});
