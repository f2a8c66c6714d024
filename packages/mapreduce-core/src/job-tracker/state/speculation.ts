import { TASK_KINDS } from "../../scheduler/index.js";
import type { Job, Phase } from "./job.js";
import type { SlotPool } from "./slot-pool.js";
import type { Attempt } from "./task.js";
import type { Tracker } from "./tracker.js";
import type { Trackers } from "./trackers.js";
import type { Turns } from "./turns.js";

/** A job's maps, or its reducers, may have backups in a tenth of the cluster's slots, and always in this many. */
const BACKUPS_ALWAYS_ALLOWED = 10;
const BACKUP_SLOT_FRACTION = 0.1;

/**
 * Speculative execution. A straggler's task is put in the backlog once more, so its backup takes a slot
 * like any other task: by the scheduler's order and limits, and under every placement.
 */
export function nominateBackups(turns: Turns, { pools }: Trackers, minimumRunMs: number): void {
  for (const job of turns.jobs) {
    for (const kind of TASK_KINDS) {
      const phase = job[kind];
      const pool = pools[kind];
      if (pool.trackers.size === 0 || !maySpeculate(job, phase)) continue;
      const stragglers = findStragglers(phase, turns.nowMs, minimumRunMs);
      phase.straggling = new Set(stragglers.map(({ tracker }) => tracker));
      const chosen = stragglers
        .filter((attempt) => needsBackup(attempt, pool))
        .slice(0, roomFor(phase, pool));
      for (const { task } of chosen) phase.backlog.addBackup(task);
      if (chosen.length > 0) turns.update(job);
    }
  }
}

/** Of those that found no slot. They are judged afresh, and are no reason to take another job's slot. */
export function withdrawBackups(turns: Turns): void {
  for (const job of turns.jobs) {
    const tasks = [...job.map.backlog.backups, ...job.reduce.backlog.backups];
    for (const task of tasks) task.phase.backlog.delete(task);
    if (tasks.length > 0) turns.update(job);
  }
}

/** Not a node that runs one of the phase's stragglers, or has lost a race. */
export function suitsBackups(phase: Phase, tracker: Tracker): boolean {
  return !phase.straggling.has(tracker) && !phase.job.outrun.has(tracker);
}

/** Learns from an attempt that has just succeeded, while its rivals still run. */
export function learnFrom(winner: Attempt): void {
  const { task, phase, tracker } = winner;
  const runMs = Math.max(0, winner.finishedMs - workStartMs(winner));
  if (runMs <= typicalMs(winner)) task.job.outrun.delete(tracker);
  for (const rival of task.activeAttempts) {
    if (rival.startedMs < winner.startedMs) task.job.outrun.add(rival.tracker);
  }
  phase.runTime.totalMs += runMs;
  phase.runTime.attempts++;
  phase.runTime.bytes += task.split.bytes;
}

function maySpeculate(job: Job, phase: Phase): boolean {
  if (phase.running === 0 || phase.backlog.size > 0) return false;
  return phase.kind === "map" ? job.spec.speculativeMaps : job.spec.speculativeReduces && job.map.complete;
}

/** Those that have run for a fresh attempt's time, and should need longer still. Longest to go first. */
function findStragglers(phase: Phase, nowMs: number, minimumRunMs: number): Attempt[] {
  const stragglers: { attempt: Attempt; leftMs: number }[] = [];
  for (const attempt of phase.attempts) {
    const freshMs = typicalMs(attempt);
    const ranMs = nowMs - workStartMs(attempt);
    if (ranMs < Math.max(minimumRunMs, freshMs)) continue;
    const { progress, progressedMs } = attempt;
    const atItsRateMs = progress > 0 ? (ranMs * (1 - progress)) / progress : 0;
    // One that stands still, however near its end, is expected to for as long again as it is overdue.
    const overdueMs = Math.min(ranMs, nowMs - progressedMs) - freshMs;
    const leftMs = Math.max(atItsRateMs, overdueMs);
    if (leftMs > freshMs) stragglers.push({ attempt, leftMs });
  }
  return stragglers.sort((a, b) => b.leftMs - a.leftMs).map(({ attempt }) => attempt);
}

/** The mean of the phase's finished attempts, and more for a larger split. */
function typicalMs({ task, phase, tracker }: Attempt): number {
  const { totalMs, attempts, bytes } = phase.runTime;
  // With nothing to compare it to, only a node that is known to be slow makes a straggler.
  if (attempts === 0) return task.job.outrun.has(tracker) ? 0 : Number.POSITIVE_INFINITY;
  return totalMs * Math.max(1 / attempts, bytes > 0 ? task.split.bytes / bytes : 0);
}

/** A reducer's wait for the maps says nothing of its speed. */
function workStartMs({ task, startedMs }: Attempt): number {
  return task.kind === "map" ? startedMs : Math.max(startedMs, task.job.lastMapMs);
}

/** A task that has failed is slow for reasons of its own, and its attempts are precious. */
function needsBackup({ task }: Attempt, pool: SlotPool): boolean {
  if (task.activeAttempts.length > 1 || task.failures.length > 0) return false;
  const { phase, job } = task;
  for (const tracker of pool.trackers) {
    if (suitsBackups(phase, tracker) && !job.blacklist.bars(tracker, pool)) return true;
  }
  return false;
}

function roomFor(phase: Phase, pool: SlotPool): number {
  const backups = phase.running - new Set(Array.from(phase.attempts, ({ task }) => task)).size;
  return Math.max(
    0,
    Math.max(BACKUPS_ALWAYS_ALLOWED, Math.floor(BACKUP_SLOT_FRACTION * pool.total)) - backups,
  );
}
