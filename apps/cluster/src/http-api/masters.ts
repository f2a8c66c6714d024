import type { HdfsFileSystem } from "@tusker/hdfs/client";
import type { JobTrackerClient } from "@tusker/mapreduce-core";
import { type ByteStreams, unlessAborted } from "@tusker/rpc";

/** Longer than a fail-over, and shorter than a scraper's patience. */
const ANSWER_MS_MAX = 8000;

/** The API keeps nothing of its own: it is a client of whichever masters lead. */
export interface Masters {
  readonly jobTracker: JobTrackerClient;
  readonly hdfs: HdfsFileSystem;
  readonly trackerStreams: ByteStreams;
}

/** For a report that is wanted most when one of the masters is down. */
export function ifAnswered<Answer>(question: Promise<Answer>): Promise<Answer | undefined> {
  return unlessAborted(question, AbortSignal.timeout(ANSWER_MS_MAX)).catch(() => undefined);
}
