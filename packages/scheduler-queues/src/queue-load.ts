import { type JobView, SortedSet, type TaskKind } from "@tusker/mapreduce-core/scheduler";
import { JobLine } from "./job-line.js";
import type { Bounds, Queue, QueuePolicy } from "./policy.js";

/** Stands in for a weight of zero, so that such queues come last and still share among themselves. */
const NEGLIGIBLE_WEIGHT = 1e-12;

/**
 * One queue's use of one kind of slot: a node of the tree. A leaf has jobs, and any other node
 * children. A change climbs from a leaf to the root, and moves one node in each line on the way.
 */
export class QueueLoad {
  readonly queue: Queue;
  readonly parent: QueueLoad | undefined;
  readonly children = new Set<QueueLoad>();
  readonly jobs: JobLine;
  bounds: Bounds = { guarantee: 0, ceiling: Infinity, userCeiling: Infinity };
  running = 0;
  /** How many more slots it could use now, within its own ceiling and every limit below it. */
  room = 0;

  readonly #policy: QueuePolicy;
  readonly #childrenWithRoom = new SortedSet<QueueLoad>((a, b) => a.compare(a.running, b, b.running));
  /**
   * When it became busy, or last gave up its only slot. The earlier wins a tie, so queues take turns
   * when there are too few slots for one each, and otherwise their shares stay put.
   */
  #turn: number;
  #childrenTurns = 0;
  #childrenRunning = 0;
  #childrenRoom = 0;

  constructor(policy: QueuePolicy, queue: Queue, kind: TaskKind, parent?: QueueLoad) {
    this.#policy = policy;
    this.queue = queue;
    this.parent = parent;
    this.jobs = new JobLine(queue, kind);
    this.#turn = parent ? parent.#childrenTurns++ : 0;
    parent?.children.add(this);
  }

  get demand(): number {
    return this.running + this.room;
  }

  /** The most slots that one user may hold here at present. */
  get userLimit(): number {
    const { guarantee, userCeiling } = this.bounds;
    const share = this.queue.userShare?.({
      running: this.running,
      guarantee,
      waitingUsers: this.jobs.waitingUsers,
    });
    return Math.min(userCeiling, share ?? Infinity);
  }

  *ranked(): Generator<JobView> {
    if (this.jobs.room > 0) yield* this.jobs.ranked(this.userLimit);
    else for (const child of this.#childrenWithRoom) yield* child.ranked();
  }

  /**
   * Negative if this queue, holding `slots`, would come before a sibling holding `siblingSlots`.
   * A tie is for the one that really holds that next slot, so nothing is preempted for a turn's sake.
   */
  compare(slots: number, sibling: QueueLoad, siblingSlots: number): number {
    return (
      this.#standing(slots) - sibling.#standing(siblingSlots) ||
      Number(siblingSlots < sibling.running) - Number(slots < this.running) ||
      this.#turn - sibling.#turn
    );
  }

  setBounds(bounds: Bounds): void {
    this.bounds = bounds;
    this.jobs.setUserCeiling(bounds.userCeiling);
    this.recount();
  }

  /** Brings this node and its ancestors up to date with its jobs, children and bounds. */
  recount(): void {
    const { parent, running, room } = this;
    this.running = this.jobs.running + this.#childrenRunning;
    this.room = Math.max(
      0,
      Math.min(this.jobs.room + this.#childrenRoom, this.bounds.ceiling - this.running),
    );
    if (!parent) return;
    if (this.running === 0 && running > 0) this.#turn = parent.#childrenTurns++;
    parent.#childrenRunning += this.running - running;
    parent.#childrenRoom += this.room - room;
    if (this.room > 0) parent.#childrenWithRoom.place(this);
    else if (room > 0) parent.#childrenWithRoom.delete(this);
    parent.recount();
  }

  /** Rises with `slots`: below zero until the guarantee is met, then slots per unit of weight. */
  #standing(slots: number): number {
    const { guarantee } = this.bounds;
    if (slots < guarantee) return this.#policy.satisfaction(slots, guarantee, this.demand) - 1;
    return this.queue.weight > 0 ? slots / this.queue.weight : (slots + 1) / NEGLIGIBLE_WEIGHT;
  }
}
