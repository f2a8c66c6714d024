import { errorCode } from "@tusker/rpc";
import { JobError } from "../../errors.js";
import type { CodecName } from "../../job/outputs.js";
import { ChunkReader, damaged, gather } from "../chunk-reader.js";
import type { Chunks } from "../record-reader.js";
import { type Codec, type Decompressor, type Encoder, NO_BYTES } from "./codec.js";

export interface CodecEntry<Loaded extends Decompressor = Decompressor> {
  /** Hadoop's first. */
  readonly extensions: readonly [string, ...string[]];
  readonly hadoopClass: string;
  load(): Promise<Loaded>;
}

/** A SequenceFile may ask for its codec once for each record, and `import` is slow even when it has the module. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => (loaded ??= load());
}

const PACKAGE = "org.apache.hadoop.io.compress";

export const CODECS: Readonly<Record<CodecName, CodecEntry<Codec>> & { bzip2: CodecEntry }> = {
  gzip: {
    extensions: [".gz"],
    hadoopClass: `${PACKAGE}.GzipCodec`,
    load: once(async () => (await import("./zlib.js")).GZIP),
  },
  deflate: {
    extensions: [".deflate", ".zz"],
    hadoopClass: `${PACKAGE}.DefaultCodec`,
    load: once(async () => (await import("./zlib.js")).DEFLATE),
  },
  snappy: {
    extensions: [".snappy", ".sz"],
    hadoopClass: `${PACKAGE}.SnappyCodec`,
    load: once(async () => (await import("./snappy.js")).SNAPPY),
  },
  lz4: {
    extensions: [".lz4"],
    hadoopClass: `${PACKAGE}.Lz4Codec`,
    load: once(async () => (await import("./lz4.js")).LZ4),
  },
  zstd: {
    extensions: [".zst", ".zstd"],
    hadoopClass: `${PACKAGE}.ZStandardCodec`,
    load: once(async () => (await import("./zstd.js")).loadZstd()),
  },
  bzip2: {
    extensions: [".bz2"],
    hadoopClass: `${PACKAGE}.BZip2Codec`,
    load: once(async () => (await import("./bzip2.js")).BZIP2),
  },
};

const BY_EXTENSION = new Map<string, CodecEntry>(
  Object.values(CODECS).flatMap((codec) => codec.extensions.map((extension) => [extension, codec])),
);

/** As in Hadoop, a file's name alone says whether it is compressed. */
export function codecOfFile(name: string): CodecEntry | undefined {
  return BY_EXTENSION.get(name.slice(name.lastIndexOf(".")).toLowerCase());
}

export function codecNameOfClass(className: string): keyof typeof CODECS | undefined {
  // Hadoop has two names for one codec.
  const usual = className.replace(/\.DeflateCodec$/, ".DefaultCodec");
  return (Object.keys(CODECS) as (keyof typeof CODECS)[]).find((name) => CODECS[name].hadoopClass === usual);
}

/** Tells a fault in the bytes from a failure to fetch them. */
export async function* decompress(codec: CodecEntry, stored: Chunks | Iterable<Uint8Array>): Chunks {
  let readFailure: unknown;
  async function* watched(): Chunks {
    try {
      yield* stored;
    } catch (error) {
      readFailure = error;
      throw error;
    }
  }
  const decompressor = await codec.load();
  const input = new ChunkReader(watched());
  try {
    yield* decompressor.decode(input);
  } catch (error) {
    throw readFailure ?? invalid(codec, error);
  } finally {
    await input.close();
  }
}

/** Undefined if that makes more than `bytesMax`. */
export async function decompressAll(
  codec: CodecEntry,
  stream: Buffer,
  bytesMax: number,
): Promise<Uint8Array | undefined> {
  const { decodeSync } = await codec.load();
  if (!decodeSync) return gather(decompress(codec, [stream]), bytesMax);
  try {
    return decodeSync(stream, bytesMax);
  } catch (error) {
    if (errorCode(error) === "ERR_BUFFER_TOO_LARGE") return undefined;
    throw invalid(codec, error);
  }
}

function invalid({ extensions }: CodecEntry, error: unknown): JobError {
  return error instanceof JobError
    ? error
    : damaged(`it is not valid ${extensions[0]}: ${(error as Error).message}`);
}

export function fileEncoder(codec: Codec): Encoder {
  let isEmpty = true;
  return (
    codec.encoder?.() ?? {
      write(bytes) {
        isEmpty = false;
        return codec.compress(bytes);
      },
      // No bytes at all would be a damaged file.
      end: () => (isEmpty ? codec.compress(NO_BYTES) : NO_BYTES),
    }
  );
}
