import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { rotatingFile } from "../../src/logs/rotating-file.js";
import { serverRecord } from "../../src/logs/server-record.js";
import { eventually } from "../cluster/support.js";

test("a log keeps its latest lines, in order, in a bounded number of bounded files", async () => {
  const folder = scratchFolder();
  const log = rotatingFile(join(folder, "a.log"), { fileBytes: 10, olderFiles: 2 });
  for (let n = 1000; n <= 1020; n++) log.write(`${n}\n`);
  await eventually(() => {
    const contents = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
    expect(contents).toEqual(["1020\n", "1018\n1019\n", "1016\n1017\n"]);
  });
});

test("a log that cannot be written stops nothing, and goes on once it can", async () => {
  const obstacle = join(scratchFolder(), "logs");
  writeFileSync(obstacle, "");
  const log = rotatingFile(join(obstacle, "a.log"), { fileBytes: 1e6, olderFiles: 1 });
  let tries = 0;
  await eventually(() => {
    if (++tries === 3) rmSync(obstacle);
    log.write("line\n");
    expect(existsSync(join(obstacle, "a.log"))).toBe(true);
  });
});

test.for([
  ["[71] 2027/01/02 10:00:00.123456 [WRN] Slow [x]", { level: 40, msg: "Slow [x]" }],
  ['{"level":"error","name":"y","msg":"lost","peer":"a"}', { level: 50, msg: "lost", peer: "a" }],
  ["{ panic", { level: 30, msg: "{ panic" }],
] as const)("a server's line %s becomes a record", ([line, fields]) => {
  expect(JSON.parse(serverRecord("x", line, new Date(0)))).toEqual({
    name: "x",
    time: "1970-01-01T00:00:00.000Z",
    ...fields,
  });
});
