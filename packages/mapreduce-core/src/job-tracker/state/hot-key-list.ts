import type { HotKey } from "../../generated/job.js";
import { hottest } from "../../hot-keys.js";
import type { Task } from "./task.js";

/** A job's hottest keys. A reducer's re-run replaces what the run before found. */
export class HotKeyList {
  #keys: HotKey[] = [];

  enter({ kind, index }: Task, keys: readonly HotKey[]): void {
    if (kind === "reduce")
      this.#keys = hottest([...this.#keys.filter(({ reducer }) => reducer !== index), ...keys]);
  }

  of({ kind, index }: Task): HotKey[] {
    return this.#keys.filter(({ reducer }) => kind === "reduce" && reducer === index);
  }

  list(): HotKey[] {
    return [...this.#keys];
  }
}
