import unbzip2 from "unbzip2-stream";
import { JobError } from "../../errors.js";
import type { Decompressor } from "./codec.js";

const RANDOMISED =
  "The file has a randomised bzip2 block, which Hadoop writes for very repetitive data and Tusker cannot read. " +
  "Decompress it with bzip2 or Hadoop first.";

export const BZIP2: Decompressor = {
  // The library's stream is of the oldest kind: it works inside `write`, and knows no back-pressure.
  async *decode(input) {
    const decoded: Buffer[] = [];
    const decoder = unbzip2().on("data", (raw: Buffer) => decoded.push(raw));
    decoder.on("error", (error: Error) => {
      throw error.message.includes("obsolete version") ? new JobError(RANDOMISED) : error;
    });
    for await (const chunk of input.rest()) {
      decoder.write(chunk);
      yield* decoded.splice(0);
    }
    decoder.end();
    yield* decoded;
  },
};
