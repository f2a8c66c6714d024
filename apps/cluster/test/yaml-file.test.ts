import { join } from "node:path";
import { expect, test } from "vitest";
import { loadConfig } from "../src/config/load.js";
import { project } from "./run/project.js";

const CLEAN = "job:\n  name: café\n  reducers: 3\n";
const load = (content: string | Buffer) =>
  loadConfig({ config: [join(project({ "c.yaml": content }).cwd, "c.yaml")] });

test.each<[string, string | Buffer]>([
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["CR line ends", CLEAN.replaceAll("\n", "\r")],
  ["a quoted number", CLEAN.replace("3", '"3"')],
])("a YAML file with %s gives the clean file's settings", async (_, content) => {
  expect((await load(content)).job).toEqual({ name: "café", reducers: 3 });
});

test.each([
  ["Tabs", CLEAN.replaceAll("  ", "\t")],
  ["no-break spaces", CLEAN.replace("name: ", "name:\u00a0")],
])("%s in a YAML file are named as the fault", async (cause, content) => {
  await expect(load(content)).rejects.toThrow(cause);
});

const nested = (depth: number) => `${'{"a": '.repeat(depth)}1${"}".repeat(depth)}`;
const lines = (count: number, line: (i: number) => string) =>
  `params:\n${Array.from({ length: count }, (_, i) => `  ${line(i)}\n`).join("")}`;

test.each([
  ["too many bytes", `#${"x".repeat(1 << 20)}`, "over the limit of 1 MB"],
  ["one level too many", `params: ${nested(100)}`, "nested more than 100 deep"],
  ["brackets without end", `params: ${"[".repeat(1e6)}`, "nested more than 100 deep"],
  ["an alias inside its anchor", "params: &a\n  x: *a\n", "inside its own anchor"],
  [
    "aliases that multiply",
    lines(30, (i) => `a${i}: &a${i} [${i ? `*a${i - 1}, `.repeat(9) : 1}]`),
    "1000 times",
  ],
  ["a key twice", `${CLEAN}  name: other\n`, '"name" twice'],
])("a YAML file with %s is refused", async (_, content, message) => {
  await expect(load(content)).rejects.toThrow(message);
});

test("a YAML file may nest to the limit, and use an anchor hundreds of times", async () => {
  expect(Object.values((await load(`params: ${nested(99)}`)).params!)).toEqual(["1"]);
  const { params } = await load(lines(500, (i) => `a${i}: ${i ? "*first" : "&first x"}`));
  expect(params!.a499).toBe("x");
});

test.each([101, 20_000])("JSON after -D that is nested %i deep is refused", async (depth) => {
  await expect(loadConfig({ D: [`scheduler.options=${nested(depth)}`] })).rejects.toThrow("up to 100 deep");
});
