import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { faultOf } from "../../src/chaos/faults.js";
import { Seeded } from "../../src/chaos/seeded.js";
import { COMMAND_ENTRY } from "../../src/entries.js";
import { isLinux, processesIn } from "../cluster/linux.js";
import { eventually } from "../cluster/support.js";

test("chaos kills an active master, times the fail-over, and leaves nothing behind", {
  timeout: 600_000,
}, async () => {
  const TMPDIR = scratchFolder();
  const seed = [...Array(100).keys()].find((seed) => {
    const { role, kind } = faultOf(new Seeded(seed), 1);
    return role === "jobtracker" && kind === "kill";
  });
  const args = [COMMAND_ENTRY, "chaos", "--runs", "1", "--seed", `${seed}`, "--json"];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: { ...process.env, TMPDIR } });

  expect(JSON.parse(stdout)).toMatchObject({
    seed,
    failedRuns: 0,
    runs: [{ fault: "kill", role: "jobtracker", failOverS: expect.any(Number), violations: [] }],
  });
  expect(readdirSync(TMPDIR).filter((name) => name.startsWith("tusker-chaos"))).toEqual([]);
  if (isLinux) await eventually(() => expect(processesIn(TMPDIR)).toEqual([]));
});
