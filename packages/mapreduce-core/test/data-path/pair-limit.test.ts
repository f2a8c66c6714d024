import { expect, test, vi } from "vitest";
import { EmitQueue } from "../../src/collect/emit-queue.js";
import { TextWriter } from "../../src/formats/text/text-writer.js";
import { PAIR_BUFFER_BYTES_MAX } from "../../src/records/byte-writer.js";
import { Memory } from "../../src/records/memory.js";

test("a value past the limit is refused before room is made for it, with or without reducers", () => {
  // Never touched, so it takes no memory.
  const value = new Uint8Array(PAIR_BUFFER_BYTES_MAX);
  const [queue, writer] = [new EmitQueue(false), new TextWriter(() => {})];
  const allocate = vi.spyOn(Memory, "allocate");
  expect(() => queue.add("key", value)).toThrow("may take 512 MB");
  expect(() => writer.write("key", value)).toThrow("may take 512 MB");
  expect(allocate).not.toHaveBeenCalled();
});
