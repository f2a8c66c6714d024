import type { Task } from "./task.js";

type TasksByPlace = Map<string, Set<Task>>;

/** The tasks of one phase that need a slot, indexed by where their data is. */
export class Backlog {
  /** Tasks that have failed before. They go first, wherever their data is, and are in no other index. */
  readonly retries = new Set<Task>();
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
  /** Of those, the retries and the tasks that run anywhere. */
  unplaced = 0;

  add(task: Task): void {
    const { nodes, racks } = task.split;
    if (task.failures.length > 0) this.retries.add(task);
    else if (nodes.length === 0) this.anywhere.add(task);
    else {
      this.located.add(task);
      index(this.byNode, nodes, task);
      index(this.byRack, racks, task);
    }
    this.#recount();
  }

  delete(task: Task): void {
    if (this.located.delete(task)) {
      unindex(this.byNode, task.split.nodes, task);
      unindex(this.byRack, task.split.racks, task);
    } else if (!this.anywhere.delete(task)) this.retries.delete(task);
    this.#recount();
  }

  #recount(): void {
    this.unplaced = this.retries.size + this.anywhere.size;
    this.size = this.unplaced + this.located.size;
  }
}

function index(byPlace: TasksByPlace, places: readonly string[], task: Task): void {
  for (const place of places) {
    const tasks = byPlace.get(place);
    if (tasks) tasks.add(task);
    else byPlace.set(place, new Set<Task>().add(task));
  }
}

function unindex(byPlace: TasksByPlace, places: readonly string[], task: Task): void {
  for (const place of places) {
    const tasks = byPlace.get(place);
    if (tasks?.delete(task) && tasks.size === 0) byPlace.delete(place);
  }
}
