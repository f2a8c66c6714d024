import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { silentLog } from "@tusker/rpc";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { ManualClock } from "../../../rpc/test/support.js";
import { DEFAULT_HEALTH_SETTINGS, HealthMonitor } from "../../src/task-tracker/health.js";

async function monitor(body: string, settings = {}) {
  const folder = scratchFolder();
  const script = join(folder, "health check.sh");
  const rewrite = (text: string) => writeFileSync(script, `#!/bin/sh\n${text}\n`, { mode: 0o700 });
  rewrite(body);
  const clock = new ManualClock();
  const all = { ...DEFAULT_HEALTH_SETTINGS, freeBytesMin: 0, script, ...settings };
  const health = await HealthMonitor.start(folder, all, clock, silentLog);
  onTestFinished(() => health.close());
  return { health, clock, rewrite, folder };
}

test("a node is unhealthy for as long as its script prints a line that starts with ERROR", async () => {
  const { health, clock, rewrite } = await monitor("echo checking; echo ERROR fan 2 stands; exit 1");
  expect(health.complaints()).toBe("The health script says: ERROR fan 2 stands");
  rewrite("echo no ERROR; exit 1");
  clock.advance(DEFAULT_HEALTH_SETTINGS.scriptIntervalMs);
  await vi.waitFor(() => expect(health.complaints()).toBe(""), 60_000);
});

test("a script that hangs, or is missing, is a complaint too", async () => {
  const hanging = await monitor("exec sleep 600", { scriptTimeoutMs: 50 });
  expect(hanging.health.complaints()).toContain("did not end within 0.05 s");
  const missing = await monitor("", { script: join(hanging.folder, "absent") });
  expect(missing.health.complaints()).toContain("absent cannot run (ENOENT)");
});

test("a folder with too little room is named", async () => {
  const { health, folder } = await monitor("", { freeBytesMin: 2 ** 60 });
  expect(health.complaints()).toContain(`${folder} has under`);
});
