import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { Collector, SortMemory } from "../../src/collect/collector.js";
import { spill } from "../../src/collect/spill.js";
import { DamagedRunError } from "../../src/runs/frames.js";
import { withMerge } from "../../src/runs/run.js";
import { findPartition } from "../../src/runs/run-file.js";

/** A map's output with one key, and a way to overwrite some of its bytes. */
async function mapOutput(values: readonly string[]) {
  const folder = scratchFolder();
  const memory = new SortMemory(4 << 20, 0.8);
  const collector = new Collector({
    folder,
    partitions: 1,
    factor: 2,
    compress: false,
    memory,
    spillInBackground: (order) => () => spill(order),
  });
  for (const value of values) collector.write("key", value);
  const { path, bytes } = await collector.finish(join(folder, "out"));
  const intact = readFileSync(path);
  return {
    path,
    bytes,
    damage: (start: number, length: number) =>
      writeFileSync(path, Buffer.from(intact).fill(0, start, start + length)),
  };
}

test("an index whose end offset is zeroed does not pass for an empty run", async () => {
  const { path, bytes, damage } = await mapOutput(["value"]);
  for (const length of [8, 16]) {
    damage(bytes + 16, length);
    expect(() => findPartition(path, 0)).toThrow(DamagedRunError);
  }
});

test("a merge does not go on past a damaged frame, even if its error is ignored", async () => {
  const { path, bytes, damage } = await mapOutput(Array(3).fill("x".repeat(100_000)));
  damage(Math.floor(bytes / 2), 1);
  await withMerge([findPartition(path, 0)], (merge) => {
    merge.nextKey();
    merge.skipValue();
    for (let tries = 0; tries < 3; tries++) expect(() => merge.hasValue()).toThrow(DamagedRunError);
  });
});
