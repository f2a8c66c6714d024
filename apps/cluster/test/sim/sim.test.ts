import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { sharedScratchFolder } from "../../../../test/scratch.js";

const BIN = fileURLToPath(new URL("../../bin/tusker.js", import.meta.url));
const EXAMPLE = fileURLToPath(new URL("../../../../examples/shortest-remaining-work.ts", import.meta.url));

const folder = sharedScratchFolder();
// A job of 75 maps, and then one of a single map.
writeFileSync(join(folder, "trace.tsv"), "large\t0\t0\t10000000000\t0\t0\nsmall\t1\t1\t1000\t0\t0\n");

const sim = (...args: string[]) =>
  spawnSync(process.execPath, [BIN, "sim", ...args], { cwd: folder, encoding: "utf8" });
const rows = (...args: string[]) => JSON.parse(sim("trace.tsv", "--nodes", "2", "--json", ...args).stdout);

test("gives a row for each scheduler and placement", () => {
  const all = rows("--compare", "fifo,fair,capacity", "--placement", "greedy,match");
  expect(all).toMatchObject(
    ["fifo", "fair", "capacity"].flatMap((scheduler) =>
      ["greedy", "match"].map((placement) => ({ scheduler, placement, jobs: 2, maps: 76, refused: 0 })),
    ),
  );
});

test("runs the example scheduler, under which the small job does not wait for the large", () => {
  const [fifo, example] = rows("--compare", `fifo,${EXAMPLE}`);
  expect(example.smallJobWaitS).toBeLessThan(fifo.smallJobWaitS / 5);
});

test("deals jobs to the queues that the configuration declares, and reports those refused", () => {
  const queues = 'scheduler.queues={"top":{"queues":{"open":{},"shut":{"stopped":true}}}}';
  const { stdout, stderr } = sim("trace.tsv", "--compare", "capacity", "-D", queues, "--json");
  expect(JSON.parse(stdout)).toMatchObject([{ jobs: 1, refused: 1 }]);
  expect(stderr).toMatch(/capacity refused 1 jobs, first small: .*top\.shut/);
});

test("writes the same bytes for the same seed", () => {
  const [first, second] = ["1.html", "2.html"].map((file) => {
    const { stdout } = sim("generated", "-D", "sim.generate.jobs=20", "--seed", "7", "--csv", "--html", file);
    return stdout + readFileSync(join(folder, file), "utf8");
  });
  expect(first).toMatch(/^scheduler,placement,.*<svg/s);
  expect(first).toBe(second);
});

test.for([
  [["trace.tsv", "--nodes", "0"], 2, /--nodes: sim.nodes must be a whole number/],
  [["trace.tsv", "--nodes", "2", "--racks", "3"], 2, /2 nodes cannot fill 3 racks/],
  [["trace.tsv", "--placement", "best"], 2, /list of greedy, delay, delay-instant, match, not "best"/],
  [["trace.tsv", "--compare", "fare"], 2, /Cannot set up the scheduler fare/],
  [["missing.tsv"], 1, /missing.tsv cannot be read as a trace/],
] as const)("refuses %j", ([args, code, message]) => {
  expect(sim(...args)).toMatchObject({ status: code, stdout: "", stderr: expect.stringMatching(message) });
});
