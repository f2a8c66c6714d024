import { expect, test, vi } from "vitest";
import { project } from "./project.js";

const chain = (...steps: string[]) =>
  `import { defineJob, jsonl, resultOf } from "tusker";
   const steps = [];
   ${steps.map((fields) => `steps.push(defineJob({ ${fields} }));`).join("\n")}
   export default steps;`;

test("pairs pass from job to job with their types, and nothing is left of them", async () => {
  const user = project({
    "in.txt": "10\n9\n10\n",
    "job.ts": chain(
      "map: (line, { emit }) => emit([Number(line), 'a\\tb\\n'], { big: 2n ** 64n }), reducers: 0",
      "reduce: ([number], values, { emit }) => emit(number, [...values])",
      "input: resultOf(steps[1]), map: ([number, values], { emit }) => emit(number + 1, [values.length, typeof values[0].big]), reducers: 1",
    ),
  });
  const { stderr } = await user.run("job.ts", "in.txt", "-o", "out", "--reducers", "2");
  expect(user.list("out")).toEqual(["_SUCCESS", "part-r-00000"]);
  expect(user.read("out/part-r-00000")).toBe("10\t1\tbigint\n11\t2\tbigint\n");
  expect(stderr).toMatch(/job 1\/3: 3 records in.*\njob 2\/3: .*2 reducers.*\njob 3\/3: .* to out/);
  expect([user.list(), user.leftovers()]).toEqual([["in.txt", "job.ts", "out"], []]);
});

test("the records that an earlier job rejected are kept with the output", async () => {
  const user = project({ "in.txt": '"a"\n{oops\n', "job.ts": chain("input: jsonl()", "") });
  await user.run("job.ts", "in.txt", "-o", "out", "--max-bad-records", "1");
  expect(user.read("out/_rejected/job1-part-m-00000.jsonl")).toContain("{oops");
  expect(
    (await user.run("job.ts", "in.txt", "-o", "out", "--max-bad-records", "1", "--overwrite")).code,
  ).toBe(0);
});

test("a failure in a later job ends the chain, and leaves nothing", async () => {
  const user = project({ "in.txt": "a\n", "job.ts": chain("", "map() { throw new Error('No good'); }", "") });
  const { code, stderr } = await user.run("job.ts", "in.txt", "-o", "out");
  expect([code, user.list(), user.leftovers()]).toEqual([1, ["in.txt", "job.ts"], []]);
  expect(stderr).toContain("No good");
  expect(stderr).toContain("at job1/part-r-00000");
  expect(stderr).not.toContain("replay");
});

test("Ctrl-C in a later job leaves nothing", async () => {
  const stuck = "map() { console.log('second'); return new Promise(() => {}); }";
  const user = project({ "in.txt": "a\n", "job.ts": chain("", stuck) });
  const { child, exited, stderr } = user.start("job.ts", "in.txt", "-o", "out");
  await vi
    .waitFor(() => expect(stderr()).toContain("second"), { timeout: 60_000 })
    .finally(() => child.kill("SIGINT"));
  expect([await exited, user.list(), user.leftovers()]).toEqual([130, ["in.txt", "job.ts"], []]);
});

test("an output that exists is refused before the first job runs", async () => {
  const user = project({
    "in.txt": "a\n",
    "out/mine": "",
    "job.ts": chain("map() { console.log('mapping'); }", ""),
  });
  const { stderr } = await user.run("job.ts", "in.txt", "-o", "out");
  expect(stderr).toContain("already exists");
  expect(stderr).not.toContain("mapping");
});
