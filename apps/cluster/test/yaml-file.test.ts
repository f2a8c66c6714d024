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
