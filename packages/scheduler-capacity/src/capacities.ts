import { named, SchedulerConfigError } from "@tusker/scheduler-queues";
import type { QueueOptions } from "./options.js";

/** Lets thirds be written as 33.3. */
const TOLERANCE_PERCENT = 0.11;

export type SizedQueue = QueueOptions & { capacity: number };

/** Gives each of some sibling queues its capacity, and checks that together they make 100%. */
export function withCapacities(
  siblings: Record<string, QueueOptions>,
  parentName: string,
): [string, SizedQueue][] {
  const all = Object.values(siblings);
  const given = all.reduce((sum, { capacity = 0 }) => sum + capacity, 0);
  const unsized = all.filter(({ capacity }) => capacity === undefined).length;
  // All zero is how YARN writes the children of a queue that only borrows.
  const makesWhole = Math.abs(given - 100) <= TOLERANCE_PERCENT || (given === 0 && all.length > 0);
  if (!makesWhole && !(unsized > 0 && given < 100)) {
    const total = Number(given.toFixed(3));
    throw new SchedulerConfigError(
      `The capacities of the queues in ${parentName} total ${total}%: make them total 100%.`,
    );
  }
  return Object.entries(siblings).map(([name, options]) => {
    if (!/^[^.]+$/.test(name)) {
      throw new SchedulerConfigError(`Rename ${named("queue", name)}: a name cannot be empty or hold a dot.`);
    }
    const { capacity = Math.max(0, 100 - given) / unsized } = options;
    return [name, { ...options, capacity }];
  });
}
