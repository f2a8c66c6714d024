import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { optionalData } from "../../../../test/optional.js";
import { csv, tsv } from "../../src/job/inputs.js";
import { csvOutput } from "../../src/job/outputs.js";
import { readAll, saved, writtenText } from "./support.js";

const SPECTRUM = optionalData("csv-spectrum");

async function expectAtEverySplitSize(
  path: string,
  expected: unknown[],
  input = csv(),
  recordBytesMax = 1000,
) {
  for (let splitBytes = 1; splitBytes <= readFileSync(path).length; splitBytes++)
    expect(await readAll(path, input, { splitBytes, recordBytesMax }), `splits of ${splitBytes}`).toEqual(
      expected,
    );
}

const bad = (message: string, offset: number) => ({ bad: expect.stringContaining(message), offset });

describe("splits", () => {
  test("a line end within quotes does not end a row, and every split knows the header", async () => {
    await expectAtEverySplitSize(saved('id,t\n1,"x\n2,y"\n3,z\n'), [
      { id: "1", t: "x\n2,y" },
      { id: "3", t: "z" },
    ]);
  });

  test("csv-spectrum's files give their known rows", async ({ skip }) => {
    if (!existsSync(SPECTRUM)) skip("the csv-spectrum files are not here");
    for (const name of readdirSync(join(SPECTRUM, "csvs"))) {
      const expected = JSON.parse(readFileSync(join(SPECTRUM, "json", name.replace("csv", "json")), "utf8"));
      await expectAtEverySplitSize(join(SPECTRUM, "csvs", name), expected);
    }
  });

  test("any fields come back from any splits, also far from the header", async () => {
    const path = saved("");
    const field = fc.string({
      unit: fc.constantFrom("a", "é", '"', ",", "\n", "\r\n", " ", "z".repeat(9000)),
      maxLength: 4,
    });
    const rows = fc.array(fc.tuple(field, field), { minLength: 1, maxLength: 30, size: "max" });
    await fc.assert(
      fc.asyncProperty(
        rows,
        fc.constantFrom("\n", "\r\n", "\r"),
        fc.integer({ min: 2, max: 9 }),
        async (pairs, end, splits) => {
          const quoted = (text: string) => (/^[a-z]+$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`);
          const content = ["p,q", ...pairs.map((pair) => pair.map(quoted).join(","))].join(end);
          writeFileSync(path, content);
          const found = await readAll(path, csv({ delimiter: "," }), {
            splitBytes: Math.ceil(content.length / splits),
          });
          expect(found).toEqual(pairs.map(([p, q]) => ({ p, q })));
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });

  test("a split deep in a file without quotes finds its rows", async () => {
    const row = `1,${"x".repeat(997)}\n`;
    expect(await readAll(saved(`a,b\n${row.repeat(7000)}`), csv(), { splitBytes: 3 << 20 })).toHaveLength(
      7000,
    );
  });

  test("a quoted field too long for the next split to see past is refused, with the remedy", async () => {
    const path = saved(`a,b\n1,"${`2,${"x".repeat(997)}\n`.repeat(7000)}"\n3,y\n`);
    await expect(readAll(path, csv(), { splitBytes: 6 << 20 })).rejects.toThrow("splittable: false");
    expect(await readAll(path, csv({ splittable: false }), { splitBytes: 6 << 20 })).toHaveLength(2);
  });
});

describe("bad rows", () => {
  test("each is refused by itself, and reading goes on", async () => {
    await expectAtEverySplitSize(saved('a,b\n1\n2,3,4\n"x"y,5\n6,5" nails\n'), [
      bad("ragged", 4),
      bad("3 fields", 6),
      bad("quotes: false", 12),
      { a: "6", b: '5" nails' },
    ]);
  });

  test("a row past the limit is passed over up to its true end", async () => {
    await expectAtEverySplitSize(
      saved('a,b\n1,"xxxxxxxxxxxx\n2,y"\n3,z\n4,"x\nx\nx\nx\nx\n5,y"\n6,z\n'),
      [bad("maxRecordSize", 4), { a: "3", b: "z" }, bad("maxRecordSize", 29), { a: "6", b: "z" }],
      csv(),
      8,
    );
  });

  test("a quote that is never closed fails the file, and is not one bad row", async () => {
    await expect(readAll(saved('a,b\n1,"x\n2,y\n'), csv())).rejects.toThrow("byte 4 is never closed");
  });
});

describe("files as people save them", () => {
  const clean = "id,name,share\n1,Zoë,2\n3,Al,4\n";
  const rows = [
    { id: "1", name: "Zoë", share: "2" },
    { id: "3", name: "Al", share: "4" },
  ];

  test.each<[string, string | Buffer]>([
    ["a byte order mark", `\ufeff${clean}`],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["semicolons", clean.replaceAll(",", ";")],
    ["tabs", clean.replaceAll(",", "\t")],
    ["Excel's sep line", `sep=:\n${clean.replaceAll(",", ":")}`],
    ["empty rows", `\n${clean.replaceAll("\n", "\n\n,,\n \n")}`],
    ["a title", `Shares of 2026\n${clean}`],
    ["a padded title", `Shares;;\n;;\n${clean.replaceAll(",", ";")}`],
    ["spaces after commas", clean.replaceAll(",", ", ")],
    ["spaces before quotes", clean.replace(/[^,\n]+/g, '"$&"').replaceAll(",", ", ")],
    ["empty columns at the right", clean.replaceAll("\n", ",,\n")],
    ["the header again", clean.replace("3,", "id,name,share\n3,")],
  ])("%s gives the clean file's rows", async (_, content) => {
    const path = saved(content);
    for (const splitBytes of [3, 11, Infinity])
      expect(await readAll(path, csv(), { splitBytes })).toEqual(rows);
  });

  test("decimal commas do not hide semicolons", async () => {
    expect(await readAll(saved("a;b\n1,5;2\n3,5;4\n"), csv())).toEqual([
      { a: "1,5", b: "2" },
      { a: "3,5", b: "4" },
    ]);
  });

  test("a compressed file is read once", async () => {
    expect(await readAll(saved(gzipSync(clean), "in.csv.gz"), csv(), { splitBytes: 9 })).toEqual(rows);
  });

  test.each([
    ["a,b;c\n1,2;3\n", "delimiter"],
    ["name\nSmith, Jo\nDoe, Al\n", "skipLines: 1"],
    ["id,,\n1,x,y\n2,x,y\n", "could be a title"],
    ["a,b,a\n1,2,3\n", 'two columns called "a"'],
    [Buffer.from("a,b\n", "utf16le"), "utf-16le"],
  ])("%j is ambiguous, and the message names the option", async (content, message) => {
    await expect(readAll(saved(content), csv())).rejects.toThrow(message);
  });

  test("a spreadsheet's total is refused until an option says what it is", async () => {
    const path = saved(`${clean}Total,,6\n`);
    expect(await readAll(path, csv())).toEqual([...rows, bad("totals", 30)]);
    expect(await readAll(path, csv({ totals: "skip" }))).toEqual(rows);
    expect(await readAll(path, csv({ totals: "keep" }))).toHaveLength(3);
  });

  test("a row that may be units is refused until an option says what it is", async () => {
    const path = saved("item,weight\n,kg\nsalt,1\nrice,2.5\n");
    await expect(readAll(path, csv())).rejects.toThrow(/could be units.*skipLines: 2, columns.*skipLines: 0/);
    expect(await readAll(path, csv({ skipLines: 2, columns: ["item", "weight"] }))).toHaveLength(2);
    expect(await readAll(path, csv({ skipLines: 0 }))).toHaveLength(3);
    expect(await readAll(saved("item,weight\nair,NA\nsalt,1\nrice,2.5\n"), csv())).toHaveLength(3);
  });

  test("options settle what cannot be guessed", async () => {
    const options = { skipLines: 1, columns: ["__proto__", "b"], ragged: true, quotes: false };
    const expected = [
      ['"x', "1"],
      ["y", ""],
    ].map(([first, b]) => ({ ["__proto__"]: first, b }));
    await expectAtEverySplitSize(saved('anything\n"x\t1\ny\n'), expected, tsv(options));
  });
});

describe("output", () => {
  test("a row is the key's fields and then the value's, quoted where needed", async () => {
    const output = csvOutput({ columns: ["k", "n", "text"] });
    expect(
      await writtenText(output, [
        [["a,b", 1], 'say "hi"\n'],
        ["c", { text: null, n: 2n }],
      ]),
    ).toBe('k,n,text\n"a,b",1,"say ""hi""\n"\nc,2,\n');
  });

  test("text never becomes a formula, and numbers stay numbers", async () => {
    const cells = ["=1+1", "+cmd", "-2+3", "@SUM(A1)", " =1", "x;=1", "-1.5", -2].map(
      (cell) => [cell] as const,
    );
    expect(await writtenText(csvOutput(), cells)).toBe(
      `'=1+1\n'+cmd\n'-2+3\n'@SUM(A1)\n' =1\n"x;=1"\n-1.5\n-2\n`,
    );
    expect(await writtenText(csvOutput({ guardFormulas: false }), [["=1"]])).toBe("=1\n");
  });

  test("a pair that does not fit the columns is refused", async () => {
    await expect(writtenText(csvOutput({ columns: ["a"] }), [["x", 1]])).rejects.toThrow("2 fields");
    await expect(writtenText(csvOutput(), [["x", { n: 1 }]])).rejects.toThrow("name the columns");
  });
});
