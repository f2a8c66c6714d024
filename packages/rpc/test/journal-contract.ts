import { describe, expect, test } from "vitest";
import type { Journal } from "../src/index.js";

export const entriesOf = (...texts: string[]) => texts.map((text) => Buffer.from(text));

export async function readTexts(journal: Journal, from = 0) {
  const texts: string[] = [];
  for await (const batch of journal.read(from))
    texts.push(...batch.map((entry) => Buffer.from(entry).toString()));
  return texts;
}

/** `createStorage` makes an empty journal, and returns a function that opens a handle on it. */
export function journalContract(name: string, createStorage: () => Promise<() => Journal>) {
  describe(`${name} keeps the Journal contract`, () => {
    test("a new journal is empty", async () => {
      expect(await readTexts((await createStorage())())).toEqual([]);
    });

    test("entries come back in order, from any number, after reopening", async () => {
      const open = await createStorage();
      const writer = open();
      await writer.append(0, entriesOf("a", "", "c"));
      await writer.append(3, entriesOf("d"));
      await writer.close();

      const reopened = open();
      await reopened.append(4, entriesOf("e"));
      const all = ["a", "", "c", "d", "e"];
      for (let from = 0; from <= all.length; from++)
        expect(await readTexts(reopened, from)).toEqual(all.slice(from));
    });

    test("an append at any number but the next is refused, and changes nothing", async () => {
      const journal = (await createStorage())();
      await expect(journal.append(1, entriesOf("x"))).rejects.toMatchObject({ code: "JOURNAL_CONFLICT" });
      await journal.append(0, entriesOf("a", "b"));
      for (const sequence of [0, 1, 3]) {
        await expect(journal.append(sequence, entriesOf("x"))).rejects.toMatchObject({
          code: "JOURNAL_CONFLICT",
        });
      }
      await journal.append(2, entriesOf("c"));
      expect(await readTexts(journal)).toEqual(["a", "b", "c"]);
    });

    test("a follower sees each append, and its own first append fences the writer", async () => {
      const open = await createStorage();
      const [writer, follower] = [open(), open()];
      await writer.append(0, entriesOf("a"));
      expect(await readTexts(follower)).toEqual(["a"]);
      await writer.append(1, entriesOf("b"));
      expect(await readTexts(follower, 1)).toEqual(["b"]);

      await follower.append(2, entriesOf("takeover"));
      await expect(writer.append(2, entriesOf("late"))).rejects.toMatchObject({ code: "JOURNAL_CONFLICT" });
      await writer.close();
      await follower.append(3, entriesOf("next"));
      expect(await readTexts(follower)).toEqual(["a", "b", "takeover", "next"]);
    });

    test("trimming keeps later entries and the numbering, and a read of lost ones says so", async () => {
      const open = await createStorage();
      const journal = open();
      const texts = Array.from({ length: 40 }, (_, index) => String(index).repeat(50));
      for (const [sequence, text] of texts.entries()) await journal.append(sequence, entriesOf(text));

      await journal.trim(30);
      expect(await readTexts(journal, 30)).toEqual(texts.slice(30));
      await expect(readTexts(journal, 0)).rejects.toMatchObject({ code: "JOURNAL_TRIMMED" });

      await journal.trim(40);
      await journal.close();
      const reopened = open();
      await reopened.append(40, entriesOf("more"));
      expect(await readTexts(reopened, 40)).toEqual(["more"]);
    });
  });
}
