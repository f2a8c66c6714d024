import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { LocalFileSystem } from "@tusker/filesystem";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { FileLedger } from "../../src/chaos/file-ledger.js";
import { Seeded } from "../../src/chaos/seeded.js";

test("the audit names each acknowledged file that is gone or changed", async () => {
  const folder = scratchFolder();
  const ledger = new FileLedger(new LocalFileSystem(), new Seeded(1));
  const stop = new AbortController();
  const writing = ledger.writeUntil(stop.signal, folder);
  await vi
    .waitFor(() => expect(readdirSync(folder)).toContain("2"), { timeout: 60_000 })
    .finally(() => stop.abort());
  const { acknowledged } = await writing;
  expect(await ledger.audit(acknowledged)).toEqual([]);

  rmSync(acknowledged[0]!);
  writeFileSync(acknowledged[1]!, "other");
  expect(await ledger.audit(acknowledged)).toEqual([
    expect.stringContaining(`${acknowledged[0]} was acknowledged, but is lost`),
    expect.stringContaining("its bytes have changed"),
  ]);
});
