import { execFile } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PACKAGE_FILE } from "../../src/entries.js";
import { example, project } from "./project.js";

test("examples/broadcast-join.ts", async () => {
  const user = project({
    "users.jsonl": '{"user":"u1","city":"Oslo"}\n{"user":"u2","city":"Rome"}\n',
    orders: '{"user":"u1","cents":5}\n{"user":"u3","cents":1}\n{"user":"u1","cents":6}\n',
  });
  const { stdout, stderr } = await user.run(example("broadcast-join.ts"), "orders");
  expect([stdout, stderr]).toEqual(["Oslo\t11\n", expect.stringContaining("Of an unknown user: 1")]);
});

test("examples/top-n.ts, which passes its check", async () => {
  const user = project({ input: "d c b a\nd c b\nd\n" });
  expect((await user.run(example("top-n.ts"), "input", "-D", "top=3", "--reducers", "2")).stdout).toBe(
    "d\t3\nb\t2\nc\t2\n",
  );
  expect((await user.command("check", example("top-n.ts"), "input")).stdout).toContain("The answers agree");
});

test("examples/pagerank", async () => {
  const user = project({ links: "a b\n" });
  cpSync(example("pagerank"), user.cwd, { recursive: true });
  mkdirSync(join(user.cwd, "node_modules"));
  symlinkSync(dirname(PACKAGE_FILE), join(user.cwd, "node_modules/tusker"));
  const options = { cwd: user.cwd, env: { ...process.env, TUSKER_CLUSTER: undefined } };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["main.mjs", "links", "ranks", "0.02"],
    options,
  );
  const ranks = user
    .read(`${stdout.trim()}/part-r-00000`)
    .split("\n", 2)
    .map((line) => Number(line.split("\t")[1]));
  // The fixed point of a = 0.075 + 0.425 b, with a + b = 1.
  expect(ranks).toEqual([expect.closeTo(0.5 / 1.425, 2), expect.closeTo(0.925 / 1.425, 2)]);
});
