import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { type Journal, MemoryJournal, MemoryTransport, RpcError } from "../src/index.js";
import {
  type CheckpointStore,
  checkpointSequence,
  FileCheckpointStore,
  type StateFormat,
  startMaster,
  type Term,
} from "../src/master/index.js";
import { bytes, ManualClock, text } from "./support.js";

const WORDS: StateFormat<string[]> = {
  async restore(pages) {
    const words: string[] = [];
    for await (const page of pages) words.push(text(page));
    return words;
  },
  apply: (words, entry) => void words.push(text(entry)),
  pages: (words) => words.map(bytes),
};

function memoryCheckpoints(): CheckpointStore {
  let stored: Uint8Array[] = [];
  return {
    async *read() {
      yield* stored;
    },
    async write(pages) {
      const taken: Uint8Array[] = [];
      for await (const page of pages) taken.push(page);
      stored = taken;
    },
  };
}

/** Masters that keep a list of words, on one journal. */
class Site {
  readonly clock = new ManualClock();
  readonly transport = new MemoryTransport(this.clock);
  readonly journal = new MemoryJournal();

  async start(options = {}, checkpoints = memoryCheckpoints()) {
    const host = { isCutOff: false, checkpoints, words: [] as string[], term: undefined as Term | undefined };
    const { journal } = this;
    const connected = () => {
      if (host.isCutOff) throw new RpcError("UNAVAILABLE", "Cut off.");
      return journal;
    };
    const ownJournal: Journal = {
      append: async (...batch) => connected().append(...batch),
      read: (from) => connected().read(from),
      trim: async (before) => connected().trim(before),
      close: async () => {},
    };
    const master = await startMaster({
      ...this,
      name: "Keeper",
      format: WORDS,
      journal: ownJournal,
      checkpoints,
      hasStandby: true,
      async lead(words, term) {
        Object.assign(host, { words, term });
        return { close: async () => {} };
      },
      ...options,
    });
    onTestFinished(master.close);
    await this.pass(0);
    return Object.assign(host, {
      master,
      say(...words: string[]) {
        for (const word of words) host.term!.add(bytes(word));
        return host.term!.synced();
      },
    });
  }

  async pass(durationMs: number) {
    await setImmediate();
    for (let passed = 0; passed < durationMs; passed += 100) {
      this.clock.advance(100);
      await setImmediate();
    }
  }
}

describe("a standby", () => {
  test("waits while the master lives, then takes over with all that was synced and a later epoch", async () => {
    const site = new Site();
    const [first, second] = [await site.start(), await site.start()];
    await first.say("a", "b");
    await site.pass(60_000);
    expect([first.master.isActive, second.master.isActive]).toEqual([true, false]);
    first.isCutOff = true;
    await site.pass(2600);
    expect([second.master.isActive, second.words]).toEqual([true, ["a", "b"]]);
    expect(second.term!.epoch).toBeGreaterThan(first.term!.epoch);
  });

  test("takes over from a master that is closed without waiting out the silence", async () => {
    const site = new Site();
    const [first, second] = [await site.start(), await site.start()];
    await first.say("a");
    await first.master.close();
    await site.pass(300);
    expect([second.master.isActive, second.words]).toEqual([true, ["a"]]);
  });

  test("fences a master that was paused: it answers no read, and becomes the standby", async () => {
    const site = new Site();
    const pausable = new ManualClock();
    const first = await site.start({
      clock: { now: () => site.clock.now(), after: pausable.after.bind(pausable) },
    });
    const second = await site.start();
    await site.pass(3000);
    await second.say("new");
    await expect(first.term!.synced()).rejects.toMatchObject({ code: "UNAVAILABLE" });
    await expect(first.say("stale")).rejects.toThrow("Another master");
    await second.master.close();
    for (let reads = 0; reads < 15; reads++) {
      await site.pass(200);
      pausable.advance(200);
    }
    expect([first.master.isActive, first.words]).toEqual([true, ["new"]]);
  });

  test("that is cut off from the journal does not take that for the master's silence", async () => {
    const site = new Site();
    const [first, second] = [await site.start(), await site.start()];
    second.isCutOff = true;
    await site.pass(10_000);
    second.isCutOff = false;
    await site.pass(10_000);
    expect([first.master.isActive, second.term]).toEqual([true, undefined]);
  });

  test("stops, saying why, if the journal ends before its checkpoint", async () => {
    const [site, emptied] = [new Site(), new Site()];
    const first = await site.start({ hasStandby: false, checkpointEntries: 1 });
    await first.say("a");
    await first.master.close();
    const second = await emptied.start({}, first.checkpoints);
    await emptied.pass(3000);
    expect(await second.master.failed).toMatchObject({ message: expect.stringContaining("does not belong") });
  });
});

describe("the journal is trimmed", () => {
  test("only for a checkpoint that both masters hold, and an empty standby then catches up", async () => {
    const site = new Site();
    const trim = vi.spyOn(site.journal, "trim");
    const options = { checkpointEntries: 50 };
    const words = Array.from({ length: 60 }, (_, index) => `word ${index}`);
    const first = await site.start(options);
    await first.say(...words);
    await site.pass(5000);
    expect(trim).not.toHaveBeenCalled();

    const second = await site.start(options);
    await site.pass(1000);
    const held = await Promise.all([first, second].map(({ checkpoints }) => checkpointSequence(checkpoints)));
    expect(held).toEqual([trim.mock.lastCall![0], trim.mock.lastCall![0]]);

    await second.master.close();
    const empty = await site.start(options);
    await first.say("last");
    await site.pass(1000);
    await first.master.close();
    await site.pass(3000);
    expect(empty.words).toEqual([...words, "last"]);
  });

  test("by a master that is alone, which restarts from its own checkpoint", async () => {
    const site = new Site();
    const options = { hasStandby: false, checkpointEntries: 3 };
    const first = await site.start(options);
    await first.say("a", "b", "c");
    await site.pass(0);
    await first.say("d");
    await first.master.close();
    await expect(site.journal.read(0)[Symbol.asyncIterator]().next()).rejects.toThrow("is gone");
    expect((await site.start(options, first.checkpoints)).words).toEqual(["a", "b", "c", "d"]);
  });
});

describe("a checkpoint that cannot be written", () => {
  const noSpace = Object.assign(new Error("No space left on device."), { code: "ENOSPC" });
  const fullDisk = () => ({ ...memoryCheckpoints(), write: vi.fn().mockRejectedValue(noSpace) });

  test("leaves the standby able to take over, and the journal whole", async () => {
    const site = new Site();
    const trim = vi.spyOn(site.journal, "trim");
    const disk = fullDisk();
    const first = await site.start({ checkpointEntries: 3 });
    const second = await site.start({ checkpointEntries: 3 }, disk);
    await first.say("a", "b", "c");
    await site.pass(1000);
    await first.master.close();
    await site.pass(3000);
    expect(disk.write).toHaveBeenCalled();
    expect(trim).not.toHaveBeenCalled();
    expect([second.master.isActive, second.words]).toEqual([true, ["a", "b", "c"]]);
  });

  test("does not keep a master that is alone from starting", async () => {
    const site = new Site();
    const options = { hasStandby: false, checkpointEntries: 3 };
    const first = await site.start(options, fullDisk());
    await first.say("a", "b", "c");
    await first.master.close();
    expect((await site.start(options, fullDisk())).words).toEqual(["a", "b", "c"]);
  });

  test("takes up no room, and the one before it stands", async () => {
    const folder = scratchFolder();
    const store = new FileCheckpointStore(join(folder, "checkpoint"));
    await store.write([bytes("old")]);
    function* halfWay() {
      yield bytes("new");
      throw noSpace;
    }
    await expect(store.write(halfWay())).rejects.toThrow(noSpace);
    expect([await readdir(folder), await WORDS.restore(store.read())]).toEqual([["checkpoint"], ["old"]]);
  });
});

test.each([false, true])(
  "a checkpoint is made once the journal outweighs the last one (with a standby: %s)",
  async (hasStandby) => {
    const site = new Site();
    const active = await site.start({ hasStandby });
    if (hasStandby) await site.start();
    const checkpointAfter = async (hundredsOfKb: number) => {
      await active.say(...Array<string>(hundredsOfKb).fill("x".repeat(100_000)));
      await site.pass(3000);
      return checkpointSequence(active.checkpoints);
    };
    expect(await checkpointAfter(5)).toBe(0);
    const first = await checkpointAfter(25);
    expect(first).toBeGreaterThan(0);
    expect(await checkpointAfter(25)).toBe(first);
    expect(await checkpointAfter(10)).toBeGreaterThan(first);
  },
);
