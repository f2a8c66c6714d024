import { symlink } from "node:fs/promises";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { LocalFileSystem } from "../src/index.js";
import { fileSystemContract } from "./file-system-contract.js";
import { filesBelow } from "./support.js";

const fs = new LocalFileSystem();

fileSystemContract("LocalFileSystem", async () => ({ fs, root: scratchFolder() }));

test("a link is followed when read, but deleted as itself", async () => {
  const { at, put, get, names } = filesBelow(fs, scratchFolder());
  await put("real/f", "kept");
  await symlink(at("real"), at("link"));
  expect(await fs.canonical(at("link/new"))).toBe(at("real/new"));
  expect(await get("link/f")).toBe("kept");
  await fs.delete(at("link"), { recursive: true });
  expect([await names(), await get("real/f")]).toEqual([["real"], "kept"]);
});

test("a broken or circular link is listed, fails when read, and is not renamed over", async () => {
  const { at, put, get, names } = filesBelow(fs, scratchFolder());
  await symlink(at("nowhere"), at("broken"));
  await symlink(at("loop"), at("loop"));
  await put("other");
  expect(await names()).toEqual(["broken", "loop", "other"]);
  await expect(get("broken")).rejects.toMatchObject({ code: "NOT_FOUND" });
  await expect(get("loop")).rejects.toMatchObject({ code: "NOT_FOUND" });
  await expect(fs.rename(at("other"), at("broken"))).rejects.toMatchObject({ code: "ALREADY_EXISTS" });
});
