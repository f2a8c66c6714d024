/** Hadoop's names for the counters of bad records. */
export const BAD_RECORD_COUNTERS = { map: "MAP_SKIPPED_RECORDS", reduce: "REDUCE_SKIPPED_GROUPS" } as const;

export function overLimit(maxBadRecords: number): string {
  return `The job has more bad records than --max-bad-records ${maxBadRecords} allows.`;
}
