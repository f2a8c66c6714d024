import type { PlacementSettings } from "../settings.js";
import type { Job, Phase } from "../state/job.js";
import type { Task } from "../state/task.js";
import type { Tracker } from "../state/tracker.js";
import type { Choice, Round } from "./round.js";

/** The most of a job's maps that are examined for the one with the worst prospects: one per free slot. */
const SAMPLE = 8;

/** A job's wait, judged by the one of its maps with the worst prospects. */
interface Wait {
  readonly task: Task;
  readonly bytes: number;
  /** When a slot beside the map's data should come free for it. */
  readonly localAtMs: number;
  /** When the job first found no local slot, since it last had one. */
  readonly sinceMs: number;
  /** The map has been sent to a remote slot, so the next must be judged. */
  spent: boolean;
}

/**
 * Decides, for a job with no free slot beside its data, between waiting and reading remotely. It
 * waits only if a local slot is expected sooner than the remote read would cost. Should that prove
 * wrong, it gives up once it has waited that long, so at worst the cost doubles. The cost is the
 * time to move the bytes, plus a charge for using a network that other jobs need.
 */
export class Patience {
  /** When the first of the latest round's waits runs out. */
  dueMs = Number.POSITIVE_INFINITY;
  readonly #settings: PlacementSettings;
  readonly #waits = new WeakMap<Job, Wait>();

  constructor(settings: PlacementSettings) {
    this.#settings = settings;
  }

  startRound(): void {
    this.dueMs = Number.POSITIVE_INFINITY;
  }

  ranLocally(job: Job): void {
    this.#waits.delete(job);
  }

  /** Undefined if the job does better to wait. A choice must be used. */
  remoteChoice(round: Round, job: Job): Choice | undefined {
    const wait = this.#waitOf(round, job);
    // What beats even a read within the rack needs no search for a slot there.
    if (this.#waitsRatherThanRead(round, job, wait, true)) return undefined;
    const pool = round.trackers.pools.map;
    let inRack: Tracker | undefined;
    for (const rack of wait.task.split.racks) inRack ??= pool.freeInRack(rack);
    if (!inRack && this.#waitsRatherThanRead(round, job, wait, false)) return undefined;
    wait.spent = true;
    return { task: wait.task, tracker: inRack ?? pool.emptiest! };
  }

  #waitsRatherThanRead(
    round: Round,
    job: Job,
    { bytes, localAtMs, sinceMs }: Wait,
    inRack: boolean,
  ): boolean {
    const { nowMs } = round.turns;
    const { total, free } = round.trackers.pools.map;
    const othersShare = (total - free - job.map.running) / total;
    const costMs = this.#readMs(bytes, inRack) + Math.round(othersShare * this.#settings.congestionMs);
    const waits = round.mayWait && localAtMs < nowMs + costMs && nowMs < sinceMs + costMs;
    if (waits) this.dueMs = Math.min(this.dueMs, sinceMs + costMs);
    return waits;
  }

  /** Kept while its map waits, because a busy cluster asks again at every slot that comes free. */
  #waitOf(round: Round, job: Job): Wait {
    const known = this.#waits.get(job);
    if (known && !known.spent) return known;

    const sinceMs = known?.sinceMs ?? round.turns.nowMs;
    let worst: Wait | undefined;
    let candidates = Math.min(SAMPLE, round.trackers.pools.map.free);
    const alone = candidates === 1;
    for (const task of job.map.backlog.located) {
      // With no other map to compare it to, all that matters is whether a slot comes before any read ends.
      const { bytes } = task.split;
      const soonEnoughMs = alone ? Math.min(this.#readMs(bytes, true), this.#readMs(bytes, false)) : 0;
      const localAtMs = this.#localAtMs(round, task, soonEnoughMs);
      if (!worst || localAtMs > worst.localAtMs) worst = { task, bytes, localAtMs, sinceMs, spent: false };
      if (--candidates === 0) break;
    }
    this.#waits.set(job, worst!);
    return worst!;
  }

  /** Infinity if no tracker runs beside the task's data. It stops at a wait under `soonEnoughMs`. */
  #localAtMs({ trackers, turns: { nowMs } }: Round, task: Task, soonEnoughMs: number): number {
    const { nodes } = task.split;
    let waitMs = Number.POSITIVE_INFINITY;
    for (const node of nodes) {
      const tracker = trackers.byNode.get(node);
      if (!tracker?.isOpen || tracker.slots.map === 0) continue;
      let slotMs = Number.POSITIVE_INFINITY;
      for (const running of tracker.attempts.values()) {
        if (running.phase.kind !== "map") continue;
        // A map that is overdue is expected to overrun by as much again.
        slotMs = Math.min(
          slotMs,
          Math.abs(running.startedMs + this.#runMs(running.phase, running.task) - nowMs),
        );
      }
      // The node's share of the job's other maps that could run there.
      const ahead = (task.phase.backlog.byNode.get(node)!.size - 1) / nodes.length;
      waitMs = Math.min(waitMs, slotMs + (ahead * this.#runMs(task.phase, task)) / tracker.slots.map);
      if (waitMs < soonEnoughMs) break;
    }
    return nowMs + waitMs;
  }

  /** The mean of the job's finished maps, and until there is one, the time to move the data. */
  #runMs({ runTime: { totalMs, attempts } }: Phase, task: Task): number {
    return attempts > 0 ? totalMs / attempts : this.#readMs(task.split.bytes, true);
  }

  #readMs(bytes: number, inRack: boolean): number {
    const { rackBytesPerS, offRackBytesPerS } = this.#settings;
    return Math.ceil((1000 * bytes) / (inRack ? rackBytesPerS : offRackBytesPerS));
  }
}
