import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { job, project } from "./project.js";

const numbers = "map: (line, { emit }) => emit('all', Number(line))";

test("a combine that is not associative is shown to depend on the splits", async () => {
  const user = project({
    "in.txt": "1\n2\n3\n10\n",
    "job.ts": job(`${numbers}, combine: (a, b) => (a + b) / 2`),
  });
  const { code, stdout } = await user.command("check", "job.ts", "in.txt");
  expect(code).toBe(1);
  expect(stdout).toContain("With 2 maps: differs at 1 key\n  'all': 4 instead of 6.125\n");
  expect(stdout).toContain("The answer depends on the splits");
});

test("a floating-point sum passes, on a sample of a compressed file", async () => {
  const lines = Array.from({ length: 900 }, (_, i) => `${Math.sin(i) * 1000}\n`);
  const user = project({
    "in.gz": gzipSync(lines.join("")),
    "job.ts": job(`${numbers}, combine: (a, b) => a + b`),
  });
  const { code, stdout } = await user.command("check", "job.ts", "in.gz", "--sample", "500", "--json");
  expect([code, JSON.parse(stdout).recordsIn]).toEqual([0, 500]);
});

test("a reduce that counts its values is shown to depend on combining", async () => {
  const counting = `${numbers}, combine: (a, b) => a + b, reduce: (key, all, { emit }) => emit(key, [...all].length), reducers: 1`;
  const { stdout } = await project({ "in.txt": "1\n2\n", "job.ts": job(counting) }).command(
    "check",
    "job.ts",
    "in.txt",
  );
  expect(stdout).toContain("Without combine: differs at 1 key\n  'all': 2 instead of 1\n");
});
