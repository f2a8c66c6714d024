import { createHash } from "node:crypto";
import { crc32c } from "@node-rs/crc32";
import type { FileChecksum } from "@tusker/filesystem";
import type { Chunks } from "@tusker/rpc";
import { ByteCursor } from "./byte-cursor.js";

const BYTES_PER_CRC = 512;
const BATCH_BYTES = 2048 * BYTES_PER_CRC;

/** What `hadoop fs -checksum` prints for a file of these bytes and this block size. */
export async function hadoopChecksum(chunks: Chunks, blockSize: number): Promise<FileChecksum> {
  const cursor = new ByteCursor(chunks);
  const blockDigests: Buffer[] = [];
  while (await cursor.hasMore()) blockDigests.push(await digestBlock(cursor, blockSize));

  // Hadoop digests the whole of a buffer that starts at 32 bytes and doubles, unused zeros included.
  const paddedBytes = Math.max(32, 2 ** Math.ceil(Math.log2(16 * blockDigests.length)));
  const digests = Buffer.concat([...blockDigests, Buffer.alloc(paddedBytes)], paddedBytes);
  const isEmpty = blockDigests.length === 0;
  const bytesPerCrc = isEmpty ? 0 : BYTES_PER_CRC;
  const crcsPerBlock = blockDigests.length > 1 ? Math.ceil(blockSize / BYTES_PER_CRC) : 0;
  const prefix = bytesPerCrc.toString(16).padStart(8, "0") + crcsPerBlock.toString(16).padStart(16, "0");
  return {
    algorithm: `MD5-of-${crcsPerBlock}MD5-of-${bytesPerCrc}${isEmpty ? "CRC32" : "CRC32C"}`,
    hex: prefix + createHash("md5").update(digests).digest("hex"),
  };
}

async function digestBlock(cursor: ByteCursor, blockSize: number): Promise<Buffer> {
  const md5 = createHash("md5");
  for (let left = blockSize; left > 0 && (await cursor.hasMore()); left -= BATCH_BYTES) {
    const data = Buffer.concat(await cursor.take(Math.min(left, BATCH_BYTES)));
    const crcs = Buffer.allocUnsafe(4 * Math.ceil(data.length / BYTES_PER_CRC));
    for (let index = 0; index * BYTES_PER_CRC < data.length; index++) {
      crcs.writeUInt32BE(
        crc32c(data.subarray(index * BYTES_PER_CRC, (index + 1) * BYTES_PER_CRC)),
        4 * index,
      );
    }
    md5.update(crcs);
  }
  return md5.digest();
}
