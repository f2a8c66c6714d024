import { compareFifo, type JobView, SortedSet, TASK_KINDS } from "@tusker/mapreduce-core/scheduler";
import type { JobLimit } from "./policy.js";
import { counted, sentence } from "./wording.js";

/** The jobs under one limit. */
interface Group {
  readonly limit: JobLimit;
  jobs: number;
  runningJobs: number;
  activeTasks: number;
}

interface Ticket {
  readonly job: JobView;
  readonly tasks: number;
  readonly groups: readonly Group[];
  /** The group that kept it out when admissions were last decided. */
  heldBy?: Group | undefined;
  admitted: boolean;
}

/** Holds jobs back, in FIFO order, while a limit on running jobs is reached. An admitted job stays in. */
export class Admission {
  readonly #groups = new Map<string, Group>();
  readonly #tickets = new Map<JobView, Ticket>();
  readonly #held = new SortedSet<Ticket>((a, b) => compareFifo(a.job, b.job));
  #undecided = false;

  /** Why there is no place for one more job at present. */
  whyFull(limits: readonly JobLimit[]): string | undefined {
    const full = limits.find(
      ({ scope, maxJobs = Infinity }) => (this.#groups.get(scope)?.jobs ?? 0) >= maxJobs,
    );
    return (
      full &&
      sentence(
        `${full.scope} is at its limit of ${counted(full.maxJobs!, "job")}: wait for one to end, or raise the limit`,
      )
    );
  }

  add(job: JobView, limits: readonly JobLimit[]): void {
    const groups = limits.map((limit) => {
      const group = this.#groups.get(limit.scope) ?? { limit, jobs: 0, runningJobs: 0, activeTasks: 0 };
      this.#groups.set(limit.scope, group);
      group.jobs++;
      return group;
    });
    const ticket = { job, tasks: taskCount(job), groups, admitted: false };
    this.#tickets.set(job, ticket);
    // A job that began under another scheduler carries on: held, its reducers could wait for ever.
    if (hasStarted(job)) this.#admit(ticket);
    else this.update(job);
  }

  /** A held job's priority may have changed. */
  update(job: JobView): void {
    this.#held.place(this.#tickets.get(job)!);
    this.#undecided = true;
  }

  remove(job: JobView): void {
    const ticket = this.#tickets.get(job)!;
    this.#tickets.delete(job);
    this.#held.delete(ticket);
    this.#undecided = true;
    for (const group of ticket.groups) {
      if (--group.jobs === 0) this.#groups.delete(group.limit.scope);
      if (!ticket.admitted) continue;
      group.runningJobs--;
      group.activeTasks -= ticket.tasks;
    }
  }

  isAdmitted(job: JobView): boolean {
    return this.#tickets.get(job)!.admitted;
  }

  /** Admits every held job that now fits, and returns them. */
  decide(): JobView[] {
    if (!this.#undecided) return [];
    this.#undecided = false;
    const admitted: JobView[] = [];
    // A group that has no room for one job admits no later one, or small jobs could keep a large one out.
    const full = new Set<Group>();
    for (const ticket of [...this.#held]) {
      ticket.heldBy = ticket.groups.find((group) => full.has(group) || !fits(ticket, group));
      if (ticket.heldBy) full.add(ticket.heldBy);
      else admitted.push(this.#admit(ticket));
    }
    return admitted;
  }

  explain(job: JobView): string | undefined {
    const group = this.#tickets.get(job)!.heldBy;
    if (!group) return undefined;
    const { scope, maxRunningJobs = Infinity, maxActiveTasks } = group.limit;
    const reason =
      group.runningJobs >= maxRunningJobs
        ? `is at its limit of ${counted(maxRunningJobs, "running job")}`
        : `runs jobs of ${counted(group.activeTasks, "task")} in all, and its limit is ${maxActiveTasks}`;
    return `It is held until another job ends, because ${scope} ${reason}.`;
  }

  #admit(ticket: Ticket): JobView {
    this.#held.delete(ticket);
    ticket.admitted = true;
    for (const group of ticket.groups) {
      group.runningJobs++;
      group.activeTasks += ticket.tasks;
    }
    return ticket.job;
  }
}

/** Why the job would be held even on an idle cluster. */
export function whyNeverAdmitted(job: JobView, limits: readonly JobLimit[]): string | undefined {
  if (hasStarted(job)) return undefined;
  const tasks = taskCount(job);
  for (const { scope, maxRunningJobs, maxActiveTasks = Infinity } of limits) {
    if (maxRunningJobs === 0) return sentence(`${scope} may run no jobs: raise its limit on running jobs`);
    if (tasks > maxActiveTasks) {
      return `The job has ${tasks} tasks, but ${scope} may have ${maxActiveTasks}: use larger splits, or raise the limit.`;
    }
  }
  return undefined;
}

function fits({ tasks }: Ticket, { limit, runningJobs, activeTasks }: Group): boolean {
  const { maxRunningJobs = Infinity, maxActiveTasks = Infinity } = limit;
  return runningJobs < maxRunningJobs && activeTasks + tasks <= maxActiveTasks;
}

function taskCount(job: JobView): number {
  return job.map.total + job.reduce.total;
}

function hasStarted(job: JobView): boolean {
  return TASK_KINDS.some((kind) => job[kind].running + job[kind].finished > 0);
}
