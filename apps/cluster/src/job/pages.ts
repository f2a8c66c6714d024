import type {
  AttemptSummary,
  JobStatus,
  JobTrackerClient,
  QueueStatus,
  TrackerInfo,
} from "@tusker/mapreduce-core";

export async function allJobs(jobTracker: JobTrackerClient): Promise<JobStatus[]> {
  return (await allPages((after) => jobTracker.listJobs({ after }))).flatMap(({ jobs }) => jobs);
}

export async function allAttempts(jobTracker: JobTrackerClient, jobId: string): Promise<AttemptSummary[]> {
  return (await allPages((after) => jobTracker.listAttempts({ jobId, after }))).flatMap(
    ({ attempts }) => attempts,
  );
}

export async function allTrackers(jobTracker: JobTrackerClient): Promise<TrackerInfo[]> {
  return (await allPages((after) => jobTracker.listTrackers({ after }))).flatMap(({ trackers }) => trackers);
}

export async function allQueues(jobTracker: JobTrackerClient): Promise<QueueStatus[]> {
  return (await allPages((after) => jobTracker.listQueues({ after }))).flatMap(({ queues }) => queues);
}

async function allPages<Page extends { next: string }>(
  fetchPage: (after: string) => Promise<Page>,
): Promise<Page[]> {
  const pages = [await fetchPage("")];
  while (pages.at(-1)!.next) pages.push(await fetchPage(pages.at(-1)!.next));
  return pages;
}
