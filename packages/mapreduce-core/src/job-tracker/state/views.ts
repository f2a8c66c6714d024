import type {
  AttemptSummary,
  JobStatus,
  MapOutput,
  PhaseStatus,
  TrackerInfo,
} from "../../generated/job_tracker.js";
import { TASK_KINDS } from "../../scheduler/index.js";
import type { Job, Phase } from "./job.js";
import type { Attempt, Task } from "./task.js";
import type { Tracker } from "./tracker.js";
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
    hotKeys: job.hotKeys.list(),
    failure: "",
  };
}

function phaseStatus({ total, running, finished, givenUp, attempts }: Phase): PhaseStatus {
  const furthest = new Map<Task, number>();
  for (const { task, progress } of attempts) furthest.set(task, Math.max(progress, furthest.get(task) ?? 0));
  let done = finished;
  for (const progress of furthest.values()) done += progress;
  return {
    total,
    running,
    finished: finished - givenUp,
    failed: givenUp,
    progress: total === 0 ? 1 : done / total,
  };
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
    speculative: attempt.isBackup,
  };
}

/** Always the latest run's, so that a reducer that starts late never sees output that was replaced. */
export function outputOf({ index, lastWinner, isGivenUp }: Task): MapOutput {
  if (isGivenUp) return { mapIndex: index, attemptId: "", node: "", endpoint: "" };
  const { id, tracker } = lastWinner!;
  return { mapIndex: index, attemptId: id, node: tracker.node, endpoint: tracker.info.endpoint };
}

export function infoOf({ info, attempts, unhealthy, blacklisted }: Tracker): TrackerInfo {
  const runningMaps = [...attempts.values()].filter(({ task }) => task.kind === "map").length;
  return {
    ...info,
    runningMaps,
    runningReduces: attempts.size - runningMaps,
    ...(unhealthy && { unhealthy }),
    ...(blacklisted && { blacklisted }),
  };
}

/** One sentence on what the job is waiting for, and one for each node that it may not use. */
export function explain(job: Job, turns: Turns, trackers: Trackers): string {
  const closed = job.outcome
    ? []
    : trackers.all.flatMap((tracker) => whyClosed(job, tracker, trackers) ?? []);
  return [explainWait(job, turns, trackers), ...closed].join("\n");
}

function whyClosed({ blacklist }: Job, tracker: Tracker, { pools }: Trackers): string | undefined {
  const { node, unhealthy, blacklisted } = tracker;
  if (unhealthy) return `${node} is unhealthy: ${unhealthy}`;
  if (blacklisted) return `${node} is blacklisted: ${blacklisted}`;
  const isBarred = TASK_KINDS.some((kind) => blacklist.bars(tracker, pools[kind]));
  return isBarred ? `${node} is blacklisted for this job, whose tasks keep failing there.` : undefined;
}

function explainWait(job: Job, turns: Turns, { pools, all }: Trackers): string {
  if (job.outcome) {
    if (job.liveAttempts > 0) return `It is ending, once its last attempts stop (${job.liveAttempts} to go).`;
    return `It is ${job.outcome.state === "SUCCEEDED" ? "committing" : "discarding"} its output.`;
  }
  const kind = TASK_KINDS.find((kind) => job[kind].waiting > job[kind].backlog.backups.size);
  if (!kind) {
    const running = job.map.running + job.reduce.running;
    return `It is waiting only for its own running tasks (${running}).`;
  }
  const { total, free } = pools[kind];
  if (total === 0) {
    const event = all.some(({ slots }) => slots[kind] > 0) ? "take tasks again" : "join";
    return `It is waiting for a TaskTracker with ${kind} slots to ${event}.`;
  }
  const policy = turns.explanation(job, kind);
  if (policy !== undefined) return policy;
  if (free === 0) return `It is waiting for a ${kind} slot, and all ${total} are busy.`;
  return turns.search(kind, (ranked) => ranked === job || undefined)
    ? `It is waiting for a ${kind} slot on a node that suits its tasks.`
    : `The scheduler is holding back its ${kind} tasks.`;
}
