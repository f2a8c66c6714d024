import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { project } from "./project.js";

const TSC = fileURLToPath(new URL("../../../../node_modules/.bin/tsc", import.meta.url));

test("the starter job runs, and its types hold, where Tusker is not installed", async () => {
  const user = project();
  await user.command("init");
  expect((await user.run("job.ts", "sample.txt")).stdout).toContain("word\t2\n");
  const typeCheck = () => execFileSync(TSC, { cwd: user.cwd });
  typeCheck();
  user.write("job.ts", user.read("job.ts").replace("emit(word, 1)", "emit(word, word)"));
  expect(typeCheck).toThrow();
});

test("no file is replaced", async () => {
  const user = project({ "a/tsconfig.json": "mine", "b/job.ts": "mine" });
  expect((await user.command("init", "a")).stdout).toContain("Kept a/tsconfig.json");
  expect((await user.command("init", "b")).code).toBe(1);
  expect([user.read("a/tsconfig.json"), user.read("b/job.ts"), user.list("b")]).toEqual([
    "mine",
    "mine",
    ["job.ts"],
  ]);
});
