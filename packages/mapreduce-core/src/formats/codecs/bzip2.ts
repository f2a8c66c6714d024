import unbzip2 from "unbzip2-stream";
import type { Decompressor } from "./codec.js";

export const BZIP2: Decompressor = {
  // The library's stream is of the oldest kind: it works inside `write`, and knows no back-pressure.
  async *decode(input) {
    const decoded: Buffer[] = [];
    const decoder = unbzip2().on("data", (raw: Buffer) => decoded.push(raw));
    decoder.on("error", (error: unknown) => {
      throw error;
    });
    for await (const chunk of input.rest()) {
      decoder.write(chunk);
      yield* decoded.splice(0);
    }
    decoder.end();
    yield* decoded;
  },
};
