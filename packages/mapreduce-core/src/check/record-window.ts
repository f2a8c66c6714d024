import type { Records } from "../formats/record-reader.js";
import type { RecordRange } from "../manifest.js";

/** Lets only a range of the records through, and reads no block past it. */
export async function* within(
  blocks: AsyncIterable<Records>,
  { from, to }: RecordRange,
): AsyncIterable<Records> {
  let passed = 0;
  for await (const records of blocks) {
    yield {
      next() {
        while (passed < to && records.next()) if (passed++ >= from) return true;
        return false;
      },
      read: () => records.read(),
      offset: () => records.offset(),
      printable: () => records.printable(),
    };
    if (passed >= to) return;
  }
}
