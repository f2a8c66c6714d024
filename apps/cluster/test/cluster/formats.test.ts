import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openMapFiles } from "../../src/index.js";
import { useCluster } from "./support.js";

const { cwd, folder, write, tusker } = useCluster("--nodes", "1", "-D", "hdfs.replication=1");

write("in.csv", `id,t\n${Array.from({ length: 300 }, (_, id) => `${id},"x\n${id},y"\n`).join("")}`);
// The named output is past what a task holds back, so several files go through its helper thread.
write(
  "job.ts",
  `import * as t from "tusker";
  const bulk = t.namedOutput("bulk", t.sequenceFileOutput({ key: "null", value: "bytes" }));
  export default t.defineJob({
    input: t.csv(),
    map: ({ id, t }, { emit }) => emit(Number(id), t),
    reducers: 2,
    reduce(id, [text], { emit, emitTo, sideFile }) {
      emit(id, text);
      if (id === 7) emitTo(bulk, null, new Uint8Array(17 << 20));
      if (id === 8) sideFile("note.txt").write("eight");
    },
    output: t.mapFileOutput({ key: "int", value: "text", codec: "snappy" }),
    outputs: [bulk],
  });`,
);

test("CSV splits become MapFiles on HDFS, which a program looks keys up in and -text prints", async () => {
  await tusker("run", "job.ts", "in.csv", "-o", "hdfs:///out", "--split-size", "2000");
  const table = await openMapFiles("hdfs:///out", { cluster: folder });
  onTestFinished(() => table.close());
  expect(await Promise.all([0, 7, 299, 300].map(table.get))).toEqual([
    "x\n0,y",
    "x\n7,y",
    "x\n299,y",
    undefined,
  ]);
  expect(await tusker("fs", "-text", "/out/part-*/data")).toContain("7\tx\n7,y\n");
  expect(await tusker("fs", "-cat", "/out/note-*")).toBe("eight");
  expect(Number.parseInt(await tusker("fs", "-du", "/out/bulk-*"), 10)).toBeGreaterThan(17 << 20);
});

test("a local output gets the folders and further files too", async () => {
  await tusker("run", "job.ts", "in.csv", "-o", "out", "--reducers", "1");
  expect(readdirSync(join(cwd, "out"), { recursive: true }).sort()).toEqual([
    "_SUCCESS",
    "bulk-r-00000",
    "note-r-00000.txt",
    "part-r-00000",
    "part-r-00000/data",
    "part-r-00000/index",
  ]);
});
