import { expect, test } from "vitest";
import { MemoryTransport, VersionedTransport } from "../src/index.js";
import { bytes, text } from "./support.js";

async function callerOf(version: string) {
  const network = new MemoryTransport();
  await new VersionedTransport(network, "1.2.0").listen("echo", async (method) => bytes(method));
  return new VersionedTransport(network, version);
}

test("versions that differ in the patch number work together", async () => {
  expect(text(await (await callerOf("1.2.9")).request("echo", "say", bytes("")))).toBe("say");
});

test.each(["1.1.0", "1.20.0", "2.2.0"])(
  "%s is refused with both versions and the remedy",
  async (version) => {
    const caller = await callerOf(version);
    const refusal = await caller.request("echo", "say", bytes("")).catch((error) => error);
    expect(refusal.message).toMatch(new RegExp(`Tusker ${version}, .* runs 1.2.0.* install tusker@1.2 here`));
    expect(await caller.refused).toBe(refusal);
  },
);
