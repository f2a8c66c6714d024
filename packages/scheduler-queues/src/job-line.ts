import { type JobView, type Priority, SortedSet, type TaskKind } from "@tusker/mapreduce-core/scheduler";
import type { Queue } from "./policy.js";

interface UserLoad {
  jobs: number;
  running: number;
  waiting: number;
}

/** A job as it was last counted. */
interface Entry {
  readonly job: JobView;
  readonly user: UserLoad;
  priority: Priority;
  running: number;
  waiting: number;
  /** When it entered, or last gained or gave up a slot. The earlier wins a tie, so equals take turns. */
  turn: number;
}

/** The jobs of one queue, in their order for one kind of slot, and what each user holds. */
export class JobLine {
  running = 0;
  /** How many more slots these jobs could use now, with no user passing the users' ceiling. */
  room = 0;
  waitingUsers = 0;
  #userCeiling = Infinity;
  #turns = 0;
  readonly #entries = new Map<JobView, Entry>();
  readonly #users = new Map<string, UserLoad>();
  readonly #waiting: SortedSet<Entry>;

  constructor(queue: Queue, kind: TaskKind) {
    this.#waiting = new SortedSet((a, b) => queue.compareJobs(a.job, b.job, kind) || a.turn - b.turn);
  }

  get size(): number {
    return this.#entries.size;
  }

  all(): Iterable<JobView> {
    return this.#entries.keys();
  }

  heldBy(user: string): number {
    return this.#users.get(user)?.running ?? 0;
  }

  /** The jobs with tasks waiting, in order, of the users who hold fewer slots than `userLimit`. */
  *ranked(userLimit: number): Generator<JobView> {
    const { items } = this.#waiting;
    for (let at = 0; at < items.length; at++) {
      const { job, user } = items[at]!;
      if (user.running < userLimit) yield job;
    }
  }

  /** Records a job's counts, and says whether that changed anything. */
  set(job: JobView, running: number, waiting: number): boolean {
    const entry = this.#entries.get(job) ?? this.#enter(job);
    if (entry.running === running && entry.waiting === waiting && entry.priority === job.priority)
      return false;

    const { user } = entry;
    this.#count(user, -1);
    user.running += running - entry.running;
    user.waiting += waiting - entry.waiting;
    this.#count(user, +1);

    if (running !== entry.running) entry.turn = this.#turns++;
    entry.running = running;
    entry.waiting = waiting;
    entry.priority = job.priority;
    if (waiting > 0) this.#waiting.place(entry);
    else this.#waiting.delete(entry);
    return true;
  }

  delete(job: JobView): void {
    this.set(job, 0, 0);
    if (--this.#entries.get(job)!.user.jobs === 0) this.#users.delete(job.user);
    this.#entries.delete(job);
  }

  setUserCeiling(slots: number): void {
    for (const user of this.#users.values()) this.#count(user, -1);
    this.#userCeiling = slots;
    for (const user of this.#users.values()) this.#count(user, +1);
  }

  #enter(job: JobView): Entry {
    const user = this.#users.get(job.user) ?? { jobs: 0, running: 0, waiting: 0 };
    user.jobs++;
    this.#users.set(job.user, user);
    const entry = { job, user, priority: job.priority, running: 0, waiting: 0, turn: this.#turns++ };
    this.#entries.set(job, entry);
    return entry;
  }

  /** Adds a user's part to the totals, or takes it out. */
  #count({ running, waiting }: UserLoad, sign: 1 | -1): void {
    this.running += sign * running;
    this.room += sign * Math.max(0, Math.min(waiting, this.#userCeiling - running));
    if (waiting > 0) this.waitingUsers += sign;
  }
}
