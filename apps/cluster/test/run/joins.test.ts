import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { example, project } from "./project.js";

function join(fields: string, inputs = "a: source(keyValue()), b: source(keyValue())") {
  return `import { defineJoin, keyValue, source } from "tusker";
    export default defineJoin({
      inputs: { ${inputs} },
      reduce: (key, { a, b }, { emit }) => emit(key, [[...a].join(), [...b].join()]),
      ${fields}
    });`;
}

const SIDES = { a: "k\t1\nl\t2\nk\t3\n", b: "m\t4\nk\t5\nk\t6\n" };

test("examples/reduce-side-join.ts", async () => {
  const order = (user: string, cents: number) => `${JSON.stringify({ user, cents })}\n`;
  const user = project({
    "cities.tsv": "u2\tRome\nu1\tOslo\n",
    "day=1/orders": order("u1", 5) + order("u3", 1),
    more: order("u1", 6),
  });
  const { stdout } = await user.run(
    example("reduce-side-join.ts"),
    "orders=day=1",
    "cities=cities.tsv",
    "orders=more",
  );
  expect(stdout).toBe("u1\tOslo\t5\nu1\tOslo\t6\n");
});

test("examples/map-side-join.ts joins the outputs of earlier jobs, empty parts included", async () => {
  const user = project({ old: "a b b c\n", new: "b c c d\n" });
  for (const name of ["old", "new"])
    await user.run(example("wordcount.ts"), name, "-o", `${name}-counts`, "--reducers", "5");
  const { stdout, stderr } = await user.run(
    example("map-side-join.ts"),
    "before=old-counts",
    "after=new-counts",
  );
  expect(stdout.split("\n").sort()).toEqual(["", "a\t-1", "b\t-1", "c\t1", "d\t1"]);
  expect(stderr).toContain("6 records in, 4 out (5 maps, 0 reducers");
});

test.each([
  ['type: "left", stream: "a"', "k\t1,3\t5,6\nl\t2\t\n"],
  ['type: "outer", totalOrder: true, order: ["desc"]', "m\t\t4\nl\t2\t\nk\t1,3\t5,6\n"],
])("a join with %s", async (fields, output) => {
  const user = project({ ...SIDES, "job.ts": join(fields) });
  expect((await user.run("job.ts", "b=b", "a=a", "--reducers", "2", "--split-size", "8")).stdout).toBe(
    output,
  );
});

test("a presorted inner join follows the job's own partition", async () => {
  const user = project({
    "a/0": "k\t1\nk\t2\nl\t3\n",
    "a/1": "x\t4\n",
    "b/0": "j\t5\nk\t6\n",
    "b/1": "x\t7\ny\t8\n",
    "job.ts": join('presorted: true, stream: "a", partition: (key) => (key < "p" ? 0 : 1)'),
  });
  expect((await user.run("job.ts", "a=a", "b=b")).stdout).toBe("k\t1,2\t6\nx\t4\t7\n");
});

test("inputs that are not joined share one combine", async () => {
  const user = project({
    words: "x\ny\n",
    "counts.jsonl": '["x", 5]\n',
    "job.ts": `import { defineJob, jsonl, source, text } from "tusker";
      export default defineJob({
        inputs: { words: source(text(), (word, { emit }) => emit(word, 1)), counts: source(jsonl()) },
        combine: (a, b) => a + b,
      });`,
  });
  expect((await user.run("job.ts", "words=words", "counts=counts.jsonl")).stdout).toBe("x\t6\ny\t1\n");
});

const PRESORTED = join("presorted: true");

test.each<[string, Record<string, string>, string[], RegExp]>([
  [
    "a path without a name",
    { "job.ts": join("") },
    ["a=a", "b"],
    /b names none of the job's inputs\. Give a=PATH b=PATH/,
  ],
  ["an input without a path", { "job.ts": join("") }, ["a=a"], /input "b" has no path/],
  ["no reducers", { "job.ts": join("reducers: 0") }, ["a=a", "b=b"], /A join needs reducers/],
  [
    "a second pass over a stream",
    { "job.ts": join('stream: "b", reduce: (key, { a, b }) => a.map(() => [...b])') },
    ["a=a", "b=b"],
    /"b" is streamed, so a key's values can be read only once/,
  ],
  [
    "unsorted input, even if bad records may be skipped",
    { "job.ts": PRESORTED },
    ["a=a", "b=b", "-D", "job.maxBadRecords=9"],
    /"a" is not sorted: the key 'k' follows 'l'[\s\S]*a, line 3/,
  ],
  [
    "different numbers of parts",
    { "job.ts": PRESORTED, "c/0": "", "c/1": "" },
    ["a=a", "b=c"],
    /same number of files, but "a" has 1, "b" has 2/,
  ],
  [
    "sorted parts that are partitioned differently",
    { "job.ts": PRESORTED, "c/0": "k\t1\n", "c/1": "", "d/0": "", "d/1": "k\t2\n" },
    ["a=c", "b=d"],
    /"b" is not partitioned as this job expects.*the key 'k' belongs in part 0, and is in part 1/,
  ],
])("a join refuses %s", async (_, files, args, message) => {
  const result = await project({ ...SIDES, ...files }).run("job.ts", ...args);
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
});

test("the command that replays a bad record runs the map of that record's input", async () => {
  const inputs = "a: source(keyValue()), b: source(keyValue(), ([key], { emit }) => emit(BigInt(key)))";
  const user = project({ ...SIDES, "job.ts": join("", inputs) });
  const { stderr } = await user.run("job.ts", "a=a", "b=b");
  const command = stderr.slice(stderr.indexOf("under a debugger:")).split("\n")[1]!;
  const replayed = spawnSync("sh", ["-c", command.replace(/ --inspect\S*/, "")], { encoding: "utf8" });
  expect(command).toContain("--input b");
  expect(replayed.stderr).toContain("Cannot convert m to a BigInt");
});

test("the maps and reduce of a presorted join share one setup and one named output", async () => {
  const user = project({
    a: "k\t1\n",
    b: "k\t2\n",
    "job.ts": `import { defineJoin, keyValue, namedOutput, source } from "tusker";
      const log = namedOutput("log");
      const side = source(keyValue(), ([key, value], { emit, emitTo }) => { emitTo(log, "map", value); emit(key); });
      export default defineJoin({
        inputs: { a: side, b: side }, presorted: true, outputs: [log],
        setup: ({ emitTo }) => emitTo(log, "setup"),
        reduce: (key, sides, { emitTo }) => emitTo(log, "reduce", key),
      });`,
  });
  await user.run("job.ts", "a=a", "b=b", "-o", "out");
  expect(user.read("out/log-m-00000")).toBe("setup\nmap\t1\nmap\t2\nreduce\tk\n");
});
