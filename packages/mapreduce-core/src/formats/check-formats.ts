import { JobError } from "../errors.js";
import type { Job } from "../job/define-job.js";
import { isPlainObject } from "../records/types.js";
import { READERS } from "./readers.js";

export function isInput(value: unknown): boolean {
  return isPlainObject(value) && Object.hasOwn(READERS, String(value.format));
}

export async function checkFormats(job: Job): Promise<void> {
  await checkEncoding(job.input?.encoding);
}

async function checkEncoding(label: string | undefined): Promise<void> {
  if (label === undefined) return;
  const { normalizeEncoding } = await import("@exodus/bytes/encoding.js");
  if (normalizeEncoding(label)) return;
  throw new JobError(`There is no encoding "${label}". Use a label such as "windows-1252" or "shift_jis".`);
}
