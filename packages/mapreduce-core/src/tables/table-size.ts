import { JobError } from "../errors.js";

/** As objects, rows take several times their size in a file. */
export const TABLE_BYTES_MAX = 512 << 20;

export function checkTableSize(name: string, files: readonly { readonly size: number }[]): void {
  if (files.reduce((sum, { size }) => sum + size, 0) <= TABLE_BYTES_MAX) return;
  throw new JobError(
    `The table ${name} is over ${TABLE_BYTES_MAX >> 20} MB, too much for every task to hold. Join it in reduce.`,
  );
}
