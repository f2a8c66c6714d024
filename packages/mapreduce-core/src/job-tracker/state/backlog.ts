import { type NodeNumbers, NodeSet } from "./node-set.js";
import type { Task } from "./task.js";
import type { Tracker } from "./tracker.js";

type TasksByPlace = Map<string, Set<Task>>;

/** The tasks of one phase that need a slot, indexed by where their data is. */
export class Backlog {
  /** Tasks that have failed before. They go first, wherever their data is, and are in no other index. */
  readonly retries = new Set<Task>();
  /** Running tasks that are slow enough to deserve a second attempt. They too are in no other index. */
  readonly backups = new Set<Task>();
  /** Tasks that run equally well on any node. */
  readonly anywhere = new Set<Task>();
  /** All the others. */
  readonly located = new Set<Task>();
  /** Neither has an empty entry. */
  readonly byNode: TasksByPlace = new Map();
  readonly byRack: TasksByPlace = new Map();
  // Counted here rather than read from the sets: one slot may be offered to a hundred jobs, and each
  // set that is touched is a cache miss.
  size = 0;
  /** Of those, the retries, the backups and the tasks that run anywhere. */
  unplaced = 0;
  /** The keys of `byNode` again, for the same reason. */
  readonly #nodes = new NodeSet();
  readonly #numbers: NodeNumbers;

  constructor(numbers: NodeNumbers) {
    this.#numbers = numbers;
  }

  hasDataOn(tracker: Tracker): boolean {
    return this.#nodes.has(tracker.nodeNumber);
  }

  add(task: Task): void {
    const { nodes, racks } = task.split;
    if (task.isRetry) this.retries.add(task);
    else if (nodes.length === 0) this.anywhere.add(task);
    else {
      this.located.add(task);
      for (const node of nodes) if (index(this.byNode, node, task)) this.#nodes.add(this.#numbers.of(node));
      for (const rack of racks) index(this.byRack, rack, task);
    }
    this.#recount();
  }

  addBackup(task: Task): void {
    this.backups.add(task);
    this.#recount();
  }

  delete(task: Task): void {
    if (this.located.delete(task)) {
      const { nodes, racks } = task.split;
      for (const node of nodes)
        if (unindex(this.byNode, node, task)) this.#nodes.delete(this.#numbers.of(node));
      for (const rack of racks) unindex(this.byRack, rack, task);
    } else if (!this.anywhere.delete(task) && !this.retries.delete(task)) this.backups.delete(task);
    this.#recount();
  }

  #recount(): void {
    this.unplaced = this.retries.size + this.backups.size + this.anywhere.size;
    this.size = this.unplaced + this.located.size;
  }
}

/** Returns whether the place is new. */
function index(byPlace: TasksByPlace, place: string, task: Task): boolean {
  if (byPlace.get(place)?.add(task)) return false;
  byPlace.set(place, new Set<Task>().add(task));
  return true;
}

/** Returns whether that was the place's last task. */
function unindex(byPlace: TasksByPlace, place: string, task: Task): boolean {
  const tasks = byPlace.get(place);
  if (!tasks?.has(task)) return false;
  // Emptying the set first would make it shrink, which allocates.
  if (tasks.size === 1) return byPlace.delete(place);
  tasks.delete(task);
  return false;
}
