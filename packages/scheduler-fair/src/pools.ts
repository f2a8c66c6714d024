import type { JobView } from "@tusker/mapreduce-core/scheduler";
import { named, nameList, SchedulerConfigError } from "@tusker/scheduler-queues";
import type { FairSettings, PoolOptions } from "./options.js";
import { Pool } from "./pool.js";

/** The declared pools, by their dotted names, and the rule that finds a job's pool. */
export class Pools {
  readonly #declared = new Map<string, Pool>();
  readonly #settings: FairSettings;

  constructor(settings: FairSettings) {
    this.#settings = settings;
    this.#declare(settings.pools, undefined);
    const refusal = settings.defaultPool && this.#named(settings.defaultPool);
    if (typeof refusal === "string") throw new SchedulerConfigError(`defaultPool: ${refusal}`);
  }

  /** The job's pool, or why it has none. */
  of({ queue, user }: JobView): Pool | string {
    const name = queue || this.#settings.defaultPool;
    if (name) return this.#named(name);
    const usersOwn = this.#named(user);
    return typeof usersOwn === "string" && this.#declared.has("default") ? this.#named("default") : usersOwn;
  }

  #named(given: string): Pool | string {
    const name = given.replace(/^root\./, "");
    const pool = this.#declared.get(name);
    if (pool?.isParent) {
      return `Jobs cannot run in ${named("pool", name)}, which holds other pools: name one inside it with --queue.`;
    }
    if (pool) return pool;
    if (!this.#settings.allowUndeclaredPools) {
      const leaves = [...this.#declared.values()].filter(({ isParent }) => !isParent);
      return `There is no ${named("pool", name)}: with --queue, name one of ${nameList(leaves)}.`;
    }
    return new Pool(name, {}, this.#enclosing(name), this.#settings);
  }

  /** The innermost declared parent that the name lies under, whose limits then bind the new pool. */
  #enclosing(name: string): Pool | undefined {
    return [...this.#declared.values()].findLast((pool) => pool.isParent && name.startsWith(`${pool.name}.`));
  }

  #declare(pools: Record<string, PoolOptions>, parent: Pool | undefined): void {
    for (const [shortName, options] of Object.entries(pools)) {
      const name = parent ? `${parent.name}.${shortName}` : shortName.replace(/^root\./, "");
      if (this.#declared.has(name))
        throw new SchedulerConfigError(`There are two of ${named("pool", name)}.`);
      const pool = new Pool(name, options, parent, this.#settings);
      this.#declared.set(name, pool);
      this.#declare(options.pools ?? {}, pool);
    }
  }
}
