import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  bestOf,
  dataFiles,
  digestFolder,
  peakMemoryBytes,
  withScratch,
  writePlot,
} from "../src/harness/index.js";
import { generateInput, workloads } from "../src/workloads/inputs.js";

function digestOf(files: Record<string, string>, sorted = false) {
  return withScratch(async (folder) => {
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
    return digestFolder(folder, { sorted });
  });
}

test("a digest ignores order, partitioning and marker files, but no change to a record", async () => {
  const digest = await digestOf({ a: "x\t1\ny\t2\n" });
  expect(await digestOf({ a: "y\t2\n", b: "x\t1\n", _SUCCESS: "done" })).toBe(digest);
  expect(await digestOf({ a: "x\t2\ny\t1\n" })).not.toBe(digest);
  expect(await digestOf({ a: "x\t1\ny\t2\ny\t2\n" })).not.toBe(digest);
});

test("an output that is out of order or cut short is refused", async () => {
  await expect(digestOf({ a: "y\t1\nx\t1\n" }, true)).rejects.toThrow("key x after y");
  await expect(digestOf({ a: "x\t1\ny" })).rejects.toThrow("middle of a line");
});

test("trials take turns, and the lowest result of each counts", async () => {
  const results = [5, 1, 3, 2];
  const next = async () => results.shift()!;
  const best = await bestOf(2, Object.entries({ first: next, second: next }));
  expect(Object.fromEntries(best)).toEqual({ first: 3, second: 1 });
});

test("peak memory includes a grandchild's", async () => {
  const hog = "const held = Buffer.alloc(200e6, 1); setTimeout(() => held.length, 1500)";
  const parent = `child_process.execFileSync(process.execPath, ["-e", ${JSON.stringify(hog)}])`;
  expect(await peakMemoryBytes([process.execPath, "-e", parent])).toBeGreaterThan(200e6);
});

test("a scratch folder is removed when its user throws", async () => {
  const folder = await withScratch((path) => Promise.reject<string>(path)).catch((path: string) => path);
  expect(existsSync(folder)).toBe(false);
});

test("a plot is a standalone SVG in which labels stay text", () =>
  withScratch(async (folder) => {
    const file = join(folder, "plot.svg");
    await writePlot(file, (Plot) => ({ marks: [Plot.barX([{ y: "<b>", x: 1 }], { x: "x", y: "y" })] }));
    expect(await readFile(file, "utf8")).toMatch(/^<svg [^>]*xmlns=.*&lt;b&gt;/s);
  }));

test.each(workloads)(
  "the %s input has the size asked for, and depends only on the seed",
  async (workload) => {
    const generate = (seed: number) =>
      withScratch(async (folder) => {
        await generateInput(workload, 0.1, folder, seed);
        return Buffer.concat(await Promise.all((await dataFiles(folder)).map((file) => readFile(file))));
      });
    const input = await generate(1);
    expect(input.length / 1e6).toBeCloseTo(0.1, 2);
    expect(input.equals(await generate(1))).toBe(true);
    expect(input.equals(await generate(2))).toBe(false);
  },
);
