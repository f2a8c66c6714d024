import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FileJournal, GroupCommit, MemoryJournal } from "../src/index.js";
import { entriesOf, journalContract, readTexts } from "./journal-contract.js";

async function fileStorage(segmentBytes = 256) {
  const folder = await mkdtemp(join(tmpdir(), "tusker-journal-"));
  const opened: FileJournal[] = [];
  onTestFinished(async () => {
    for (const journal of opened) await journal.close();
    await rm(folder, { recursive: true });
  });
  const open = () => opened[opened.push(new FileJournal(folder, { segmentBytes })) - 1]!;
  const files = async () => (await readdir(folder)).sort().map((name) => join(folder, name));
  return { open, files };
}

journalContract("MemoryJournal", async () => {
  const journal = new MemoryJournal();
  return () => journal;
});
journalContract("FileJournal", async () => (await fileStorage()).open);

describe("FileJournal", () => {
  const damaged = (path: string) => ({ code: "JOURNAL_DAMAGED", message: expect.stringContaining(path) });

  test("a last append torn at any byte, or filled with zeros, is dropped whole", async () => {
    const { open, files } = await fileStorage();
    const writer = open();
    await writer.append(0, entriesOf("kept"));
    const [path] = await files();
    const keptBytes = (await readFile(path!)).length;
    await writer.append(1, entriesOf("torn", "too"));
    const whole = await readFile(path!);
    await writer.close();

    for (let length = keptBytes; length < whole.length; length++) {
      for (const torn of [whole.subarray(0, length), Buffer.from(whole).fill(0, length)]) {
        await writeFile(path!, torn);
        const reopened = open();
        expect(await readTexts(reopened)).toEqual(["kept"]);
        await reopened.append(1, entriesOf("next"));
        expect(await readTexts(reopened)).toEqual(["kept", "next"]);
        await reopened.close();
      }
    }
  });

  test("a changed byte in any entry of a closed journal is refused, naming the file", async () => {
    const { open, files } = await fileStorage();
    const writer = open();
    await writer.append(0, entriesOf("first"));
    await writer.append(1, entriesOf("second"));
    const [path] = await files();
    const entryBytes = (await readFile(path!)).length;
    await writer.close();
    const whole = await readFile(path!);

    for (let at = 0; at < entryBytes; at++) {
      await writeFile(path!, whole.with(at, whole[at]! ^ 0x10));
      await expect(readTexts(open())).rejects.toMatchObject(damaged(path!));
      await expect(open().append(2, entriesOf("x"))).rejects.toMatchObject(damaged(path!));
    }
  });

  test("a file missing from the middle is refused", async () => {
    const { open, files } = await fileStorage(20);
    const journal = open();
    for (const sequence of [0, 1, 2]) await journal.append(sequence, entriesOf("entry"));
    const [first, second] = await files();
    await rm(second!);
    await expect(readTexts(journal)).rejects.toMatchObject(damaged(first!));
  });
});

describe("GroupCommit", () => {
  test("entries added during one append share the next", async () => {
    const journal = new MemoryJournal();
    const append = vi.spyOn(journal, "append");
    const commits = new GroupCommit(journal, 0);
    commits.add(Buffer.from("a"));
    await Promise.resolve();
    for (const entry of entriesOf("b", "c", "d")) commits.add(entry);
    await commits.synced();
    expect(append.mock.calls.map(([sequence, entries]) => [sequence, entries.length])).toEqual([
      [0, 1],
      [1, 3],
    ]);
    expect(commits.nextSequence).toBe(4);
  });

  test("nothing is written after a failed append", async () => {
    const journal = new MemoryJournal();
    vi.spyOn(journal, "append").mockRejectedValueOnce(new Error("disk full"));
    const commits = new GroupCommit(journal, 0);
    for (const entry of entriesOf("a", "b")) {
      commits.add(entry);
      await expect(commits.synced()).rejects.toThrow("disk full");
    }
    expect(await readTexts(journal)).toEqual([]);
  });
});
