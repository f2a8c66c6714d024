import type { AttemptSummary, JobStatus, MapOutput, PhaseStatus } from "../../generated/job_tracker.js";
import { TASK_KINDS } from "../../scheduler/index.js";
import type { Job, Phase } from "./job.js";
import type { Attempt, Task } from "./task.js";
import type { Trackers } from "./trackers.js";
import type { Turns } from "./turns.js";

/** Of a job whose output is not yet settled. */
export function statusOf(job: Job): JobStatus {
  const { id: jobId, version, name, user, queue, priority, submittedMs } = job;
  return {
    jobId,
    version,
    name,
    user,
    queue,
    priority,
    output: job.spec.output,
    state: "RUNNING",
    submittedMs,
    finishedMs: 0,
    maps: phaseStatus(job.map),
    reduces: phaseStatus(job.reduce),
    counters: job.counters.list(),
    failure: "",
  };
}

function phaseStatus({ total, running, finished, attempts }: Phase): PhaseStatus {
  let done = finished;
  for (const attempt of attempts) done += attempt.progress;
  return { total, running, finished, progress: total === 0 ? 1 : done / total };
}

export function summaryOf(attempt: Attempt): AttemptSummary {
  const { id: attemptId, task, state, locality, startedMs, finishedMs, progress, status } = attempt;
  return {
    attemptId,
    kind: task.kind,
    index: task.index,
    state,
    node: attempt.tracker.node,
    locality,
    startedMs,
    finishedMs,
    progress,
    status,
    failure: attempt.failure?.message ?? "",
    inputBytes: task.split.bytes,
  };
}

/** Always the latest run's, so that a reducer that starts late never sees output that was replaced. */
export function outputOf({ index, lastWinner }: Task): MapOutput {
  const { id, tracker } = lastWinner!;
  return { mapIndex: index, attemptId: id, node: tracker.node, endpoint: tracker.info.endpoint };
}

/** One sentence on what the job is waiting for. */
export function explain(job: Job, turns: Turns, { pools }: Trackers): string {
  if (job.outcome) {
    if (job.liveAttempts > 0) return `It is ending, once its last attempts stop (${job.liveAttempts} to go).`;
    return `It is ${job.outcome.state === "SUCCEEDED" ? "committing" : "discarding"} its output.`;
  }
  const kind = TASK_KINDS.find((kind) => job[kind].waiting > 0);
  if (!kind) {
    const running = job.map.running + job.reduce.running;
    return `It is waiting only for its own running tasks (${running}).`;
  }
  const { total, free } = pools[kind];
  if (total === 0) return `It is waiting for a TaskTracker with ${kind} slots to join.`;
  const policy = turns.explanation(job, kind);
  if (policy !== undefined) return policy;
  if (free === 0) return `It is waiting for a ${kind} slot, and all ${total} are busy.`;
  return turns.search(kind, (ranked) => ranked === job || undefined)
    ? `It is waiting for a ${kind} slot on a node that suits its tasks.`
    : `The scheduler is holding back its ${kind} tasks.`;
}
