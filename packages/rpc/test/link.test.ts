import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Link, WINDOW_BYTES } from "../src/link/index.js";
import { chunksOf, collect, ManualClock } from "./support.js";

/** Two ends on clocks of their own: an end whose clock stands still is a stopped process. */
function linkedEnds() {
  const end = (peer: () => Link) => {
    const clock = new ManualClock();
    const link = new Link(
      { send: (frame, payload) => peer().receive(frame, payload), close() {} },
      { peer: "the peer", silenceMsMax: 5000, clock },
    );
    return { clock, link };
  };
  const reader: { clock: ManualClock; link: Link } = end(() => writer.link);
  const writer = end(() => reader.link);
  return { reader, writer };
}

test("a reader may pause for far longer than the limit on silence", async () => {
  const { reader, writer } = linkedEnds();
  void writer.link.write(chunksOf(new Uint8Array(3 * WINDOW_BYTES)));
  await setImmediate();
  for (let second = 0; second < 3600; second++) {
    reader.clock.advance(1000);
    writer.clock.advance(1000);
  }
  expect((await collect(reader.link.read())).length).toBe(3 * WINDOW_BYTES);
});

test("a peer that has stopped is noticed", async () => {
  const { reader } = linkedEnds();
  const reading = collect(reader.link.read());
  reader.clock.advance(6000);
  await expect(reading).rejects.toMatchObject({
    code: "UNAVAILABLE",
    message: "Lost the stream with the peer: no sign of life for 5000 ms.",
  });
});
