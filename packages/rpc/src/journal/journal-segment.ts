// The bytes of one journal file, as docs/formats/journal.md specifies them.
import { crc32 } from "node:zlib";
import { RpcError } from "../errors.js";
import { JOURNAL_DAMAGED } from "./journal.js";

/** The magic number, then the format's version. */
export const SEGMENT_HEADER = Buffer.from("TJNL\0\0\0\x01", "latin1");

const PAYLOAD_BYTES_AT = 6;
const PAYLOAD_CRC_AT = 10;
const HEADER_CRC_AT = 14;
const RECORD_HEADER_BYTES = 18;
const SEQUENCE_BYTES = 6;
const LENGTH_BYTES = 4;

export interface Segment {
  readonly entries: Uint8Array[];
  /** Where the whole records end. Anything after that is a torn write. */
  readonly wholeBytes: number;
}

export function encodeRecord(sequence: number, entries: readonly Uint8Array[]): Buffer {
  const payloadBytes = entries.reduce((sum, entry) => sum + LENGTH_BYTES + entry.length, 0);
  const record = Buffer.allocUnsafe(RECORD_HEADER_BYTES + payloadBytes);
  let at = RECORD_HEADER_BYTES;
  for (const entry of entries) {
    at = record.writeUInt32BE(entry.length, at);
    record.set(entry, at);
    at += entry.length;
  }
  record.writeUIntBE(sequence, 0, SEQUENCE_BYTES);
  record.writeUInt32BE(payloadBytes, PAYLOAD_BYTES_AT);
  record.writeUInt32BE(crc32(record.subarray(RECORD_HEADER_BYTES)), PAYLOAD_CRC_AT);
  record.writeUInt32BE(crc32(record.subarray(0, HEADER_CRC_AT)), HEADER_CRC_AT);
  return record;
}

export function decodeSegment(path: string, bytes: Buffer, firstSequence: number): Segment {
  if (!SEGMENT_HEADER.equals(bytes.subarray(0, SEGMENT_HEADER.length))) {
    throw journalDamaged(path, "does not start as a version 1 journal does");
  }
  const entries: Uint8Array[] = [];
  let at = SEGMENT_HEADER.length;
  for (let record = recordAt(bytes, at); record; record = recordAt(bytes, at)) {
    const { sequence, payload } = record;
    if (sequence !== firstSequence + entries.length)
      throw journalDamaged(path, `is out of order at byte ${at}`);
    for (let start = LENGTH_BYTES; start <= payload.length; ) {
      const end = start + payload.readUInt32BE(start - LENGTH_BYTES);
      entries.push(payload.subarray(start, end));
      start = end + LENGTH_BYTES;
    }
    at += RECORD_HEADER_BYTES + payload.length;
  }
  // A record is written only once the one before it is synced, so a crash can tear only the last.
  for (let later = at + 1; later < bytes.length; later++) {
    if (recordAt(bytes, later)) throw journalDamaged(path, `is damaged at byte ${at}, before its end`);
  }
  return { entries, wholeBytes: at };
}

export function journalDamaged(path: string, fault: string): RpcError {
  return new RpcError(JOURNAL_DAMAGED, `${path} ${fault}. Restore its folder from a backup.`);
}

function recordAt(bytes: Buffer, at: number): { sequence: number; payload: Buffer } | undefined {
  const start = at + RECORD_HEADER_BYTES;
  if (start > bytes.length) return undefined;
  const end = start + bytes.readUInt32BE(at + PAYLOAD_BYTES_AT);
  if (end > bytes.length) return undefined;
  if (crc32(bytes.subarray(at, at + HEADER_CRC_AT)) !== bytes.readUInt32BE(at + HEADER_CRC_AT))
    return undefined;
  const payload = bytes.subarray(start, end);
  if (crc32(payload) !== bytes.readUInt32BE(at + PAYLOAD_CRC_AT)) return undefined;
  return { sequence: bytes.readUIntBE(at, SEQUENCE_BYTES), payload };
}
