import { named, nameList } from "@tusker/scheduler-queues";
import { withCapacities } from "./capacities.js";
import { CapacityQueue } from "./capacity-queue.js";
import type { CapacitySettings, QueueOptions } from "./options.js";

/** The queues that take jobs, by their dotted names, and the rule that finds a job's queue. */
export class Leaves {
  readonly #byName = new Map<string, CapacityQueue>();
  readonly #guaranteeTimeoutMs: number;

  constructor({ queues, preemption, preemptionTimeoutMs }: CapacitySettings) {
    this.#guaranteeTimeoutMs = preemption ? preemptionTimeoutMs : Infinity;
    this.#declare(queues, undefined);
  }

  /** The leaf with this name, in full or by its last part; or why there is none. */
  find(given: string): CapacityQueue | string {
    const name = given.replace(/^root\./, "") || "default";
    const exact = this.#byName.get(name);
    if (exact) return exact;
    const all = [...this.#byName.values()];
    const matches =
      given === "" && all.length === 1 ? all : all.filter((leaf) => leaf.name.endsWith(`.${name}`));
    if (matches.length === 1) return matches[0]!;
    return matches.length > 1
      ? `There is more than one ${named("queue", name)}: with --queue, name one of ${nameList(matches)}.`
      : `There is no ${named("queue", name)} that takes jobs: with --queue, name one of ${nameList(all)}.`;
  }

  #declare(siblings: Record<string, QueueOptions>, parent: CapacityQueue | undefined): void {
    for (const [shortName, options] of withCapacities(siblings, parent?.name ?? "root")) {
      const name = parent ? `${parent.name}.${shortName}` : shortName;
      const queue = new CapacityQueue(name, options, parent, this.#guaranteeTimeoutMs);
      if (options.queues) this.#declare(options.queues, queue);
      else this.#byName.set(name, queue);
    }
  }
}
