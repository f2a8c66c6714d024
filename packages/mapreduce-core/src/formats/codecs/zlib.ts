import { pipeline } from "node:stream";
import * as zlib from "node:zlib";
import { JobError } from "../../errors.js";
import type { Chunks } from "../record-reader.js";
import type { Codec, Encoder } from "./codec.js";

const chunkSize = 256 << 10;
const ZLIB_HEADER = Buffer.of(0x78, 0x9c);
/** An empty deflate block that is marked as the last. */
const LAST_BLOCK = [0x03, 0x00];
const ADLER_MODULUS = 65521;

export const GZIP: Codec = {
  // A failure anywhere in a pipeline is thrown by its last stream.
  decode: (input) => pipeline(input.rest(), zlib.createGunzip({ chunkSize }), () => {}),
  decodeSync: (stream, maxOutputLength) => zlib.gunzipSync(stream, { maxOutputLength }),
  compress: (bytes) => zlib.gzipSync(bytes),
};

export const DEFLATE: Codec = {
  async *decode(input) {
    const inflate = zlib.createInflate({ chunkSize });
    let bytesFed = 0;
    async function* fed(): Chunks {
      for await (const chunk of input.rest()) {
        bytesFed += chunk.length;
        yield chunk;
      }
    }
    yield* pipeline(fed(), inflate, () => {});
    // Node stops at the end of the first stream without a word.
    if (inflate.bytesWritten < bytesFed || (await input.fill(1))) {
      throw new JobError(
        "More bytes follow the end of the deflate stream. If files were joined, give them one by one.",
      );
    }
  },
  decodeSync: (stream, maxOutputLength) => zlib.inflateSync(stream, { maxOutputLength }),
  compress: (bytes) => zlib.deflateSync(bytes),
  encoder: singleStreamEncoder,
};

/** Most tools read only the first of several zlib streams, and Node has no synchronous way to continue one. */
function singleStreamEncoder(): Encoder {
  const header = [ZLIB_HEADER];
  let [sum, sumOfSums] = [1, 0];
  const withHeader = (bytes: Buffer): Buffer => Buffer.concat([...header.splice(0), bytes]);
  return {
    write(bytes) {
      for (let i = 0; i < bytes.length; i++) {
        sum = (sum + bytes[i]!) % ADLER_MODULUS;
        sumOfSums = (sumOfSums + sum) % ADLER_MODULUS;
      }
      return withHeader(zlib.deflateRawSync(bytes, { finishFlush: zlib.constants.Z_SYNC_FLUSH }));
    },
    end: () => withHeader(Buffer.of(...LAST_BLOCK, sumOfSums >> 8, sumOfSums, sum >> 8, sum)),
  };
}
