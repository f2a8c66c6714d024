import { type Counter, counterLabel, type JobStatus, type PhaseStatus } from "@tusker/mapreduce-core";
import { seconds } from "../figures.js";
import { formatLocalMinute } from "../fs/format.js";
import { alignColumns, printable } from "../output.js";

export function describeJobs(jobs: readonly JobStatus[]): string[] {
  const heading = ["JOB", "STATE", "MAPS", "REDUCES", "PRIORITY", "USER", "QUEUE", "SUBMITTED", "NAME"];
  const rows = jobs.map(({ jobId, state, maps, reduces, priority, user, queue, submittedMs, name }) =>
    [
      jobId,
      state,
      done(maps!),
      done(reduces!),
      priority,
      user,
      queue || "-",
      formatLocalMinute(submittedMs),
      name,
    ].map(printable),
  );
  return alignColumns([heading, ...rows]);
}

export function describeJob(job: JobStatus): string[] {
  const phase = (status: PhaseStatus): string =>
    `${done(status)} finished, ${status.running} running${status.failed > 0 ? `, ${status.failed} failed and left out` : ""}`;
  const facts = {
    Job: job.jobId,
    Name: job.name,
    State: job.state,
    User: job.user,
    Queue: job.queue,
    Priority: job.priority,
    Submitted: formatLocalMinute(job.submittedMs),
    Took: job.state === "RUNNING" ? "" : seconds(job.finishedMs - job.submittedMs),
    Maps: phase(job.maps!),
    Reduces: phase(job.reduces!),
    Output: job.output,
  };
  const rows = Object.entries(facts).filter(([, value]) => value !== "");
  return [...alignColumns(rows.map((row) => row.map(printable))), ...(job.failure ? ["", job.failure] : [])];
}

export function describeCounters(counters: readonly Counter[]): string[] {
  return [...new Set(counters.map(({ group }) => group))].flatMap((heading) => [
    printable(heading),
    ...counters
      .filter(({ group }) => group === heading)
      .map((counter) => `  ${printable(counterLabel(counter))}=${counter.value}`),
  ]);
}

function done({ finished, total }: PhaseStatus): string {
  return `${finished}/${total}`;
}
