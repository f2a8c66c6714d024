import unbzip2 from "unbzip2-stream";
import { JobError } from "../../errors.js";
import type { Decompressor } from "./codec.js";

/** What about a megabyte of the file may grow to. */
const HELD_BYTES_MAX = 1 << 30;
const TOO_DENSE =
  "The file grows some thousandfold, which is too much for bzip2 here. Compress it with gzip or zstd.";
const RANDOMISED =
  "The file has a randomised bzip2 block, which Hadoop writes for very repetitive data and Tusker cannot read. " +
  "Decompress it with bzip2 or Hadoop first.";

export const BZIP2: Decompressor = {
  // The library's stream is of the oldest kind: it works inside `write`, and knows no back-pressure.
  async *decode(input) {
    const decoded: Buffer[] = [];
    let heldBytes = 0;
    const decoder = unbzip2().on("data", (raw: Buffer) => {
      heldBytes += raw.length;
      if (heldBytes > HELD_BYTES_MAX) throw new JobError(TOO_DENSE);
      decoded.push(raw);
    });
    decoder.on("error", (error: Error) => {
      throw error.message.includes("obsolete version") ? new JobError(RANDOMISED) : error;
    });
    for await (const chunk of input.rest()) {
      decoder.write(chunk);
      yield* decoded.splice(0);
      heldBytes = 0;
    }
    decoder.end();
    yield* decoded;
  },
};
