import { PassThrough, Writable } from "node:stream";
import type { Chunks } from "@tusker/rpc";

/** A Node stream that feeds `consume`, and finishes only once that has resolved. */
export function writeStreamInto(consume: (chunks: Chunks) => Promise<void>): Writable {
  // Its errors come back by way of `consumed`.
  const chunks = new PassThrough().on("error", () => {});
  const consumed = consume(chunks);
  const stream = new Writable({
    // A copy, because Node lets the writer use its buffer again after the callback.
    write: (chunk: Buffer, _encoding, done) => void chunks.write(Buffer.from(chunk), () => done()),
    final(done) {
      chunks.end();
      consumed.then(() => done(), done);
    },
    destroy(error, done) {
      chunks.destroy(error ?? undefined);
      const finish = (): void => done(error);
      consumed.then(finish, finish);
    },
  });
  consumed.catch((error: Error) => stream.destroy(error));
  return stream;
}
