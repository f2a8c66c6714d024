import { expect, test } from "vitest";
import { DEFAULT_S3_SETTINGS } from "../src/settings.js";
import { nextPartBytes, OBJECT_BYTES_MAX, PARTS_MAX } from "../src/upload/part-sizes.js";

function reach(expectedBytes?: number) {
  let bytes = 0;
  for (let part = 0; part < PARTS_MAX; part++) {
    const size = nextPartBytes(DEFAULT_S3_SETTINGS.partBytes, bytes, expectedBytes);
    if (size < 5 * 2 ** 20 || size > 5 * 2 ** 30) throw new Error(`S3 takes no part of ${size} bytes`);
    bytes += size;
  }
  return bytes;
}

test("parts that S3 accepts hold 44 TiB of a stream, and its largest object if the size is known", () => {
  expect(reach()).toBeGreaterThan(44 * 2 ** 40);
  expect(reach(OBJECT_BYTES_MAX)).toBe(OBJECT_BYTES_MAX);
  expect((OBJECT_BYTES_MAX / 2 ** 40).toFixed(1)).toBe("48.8");
});
