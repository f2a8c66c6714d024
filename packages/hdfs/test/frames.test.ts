import { crc32 } from "node:zlib";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { toArray } from "../../filesystem/test/support.js";
import { chunksOf } from "../../rpc/test/support.js";
import { prepareForBulk } from "../src/transfer/checksum.js";
import { dataOf, FRAME_BYTES, FRAME_DATA_BYTES, makeFrame, verifiedFrames } from "../src/transfer/frames.js";
import { digest, noise } from "./cluster.js";

const parts = [noise(FRAME_DATA_BYTES, 0), noise(FRAME_DATA_BYTES, 1), noise(100, 2)];
const frames = () => parts.map((part, index) => Buffer.concat(makeFrame([part], index)));

test("a frame is the documented CRC-32 and then its data, whichever library computes it", async () => {
  const expected = parts.map((part, index) => crc32(part, index));
  expect(frames().map((frame) => frame.readUInt32BE())).toEqual(expected);
  prepareForBulk();
  await vi.dynamicImportSettled();
  expect(frames().map((frame) => frame.readUInt32BE())).toEqual(expected);
  expect(frames()[2]!.subarray(4)).toEqual(parts[2]);
});

test("frames are found however the bytes are cut", async () => {
  const bytes = Buffer.concat(frames());
  const nearEdge = fc.tuple(fc.nat(2), fc.nat(5)).map(([frame, offset]) => frame * FRAME_BYTES + offset);
  const property = fc.asyncProperty(fc.array(fc.oneof(nearEdge, fc.nat(bytes.length))), async (cuts) => {
    const starts = [0, ...cuts.sort((a, b) => a - b)];
    const chunks = starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
    const found = await toArray(verifiedFrames(chunksOf(...chunks), 0));
    expect(found.map((frame) => digest(Buffer.concat(dataOf(frame))))).toEqual(parts.map(digest));
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a good frame in the wrong place is refused", async () => {
  await expect(toArray(verifiedFrames(chunksOf(frames()[1]!), 0))).rejects.toMatchObject({
    code: "REPLICA_DAMAGED",
  });
});
