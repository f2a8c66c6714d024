/** The folder in a job's output that lists its bad records: JSON Lines, in a file for each task that met any. */
export const REJECTED_FOLDER = "_rejected";

/** Hadoop's names for the counters of them. */
export const BAD_RECORD_COUNTERS = { map: "MAP_SKIPPED_RECORDS", reduce: "REDUCE_SKIPPED_GROUPS" } as const;

export function overLimit(maxBadRecords: number): string {
  return `The job has more bad records than --max-bad-records ${maxBadRecords} allows.`;
}
