import { TASK_KINDS } from "../../scheduler/index.js";
import { first } from "../state/backlog.js";
import type { Task } from "../state/task.js";
import type { Tracker } from "../state/tracker.js";
import type { Choice, Placement, Round } from "./round.js";

/** Places tasks over all free slots at once, each as near to its data as it can. */
export class MatchPlacement implements Placement {
  readonly dueMs = Number.POSITIVE_INFINITY;

  place(round: Round): void {
    for (const kind of TASK_KINDS) {
      const pool = round.trackers.pools[kind];
      const find = (pick: (tracker: Tracker) => Task | undefined): Choice | undefined =>
        pool.search((tracker) => {
          const task = pick(tracker);
          return task && { task, tracker };
        });
      while (pool.free > 0) {
        const choice = round.turns.search(kind, (job) => {
          const { byNode, byRack, located, anywhere } = job[kind].backlog;
          return (
            find((tracker) => round.retryFor(job, kind, tracker)) ??
            find(({ node }) => first(byNode.get(node))) ??
            find(({ rack }) => first(byRack.get(rack))) ??
            find(() => first(located) ?? first(anywhere))
          );
        });
        if (!choice) break;
        round.assign(choice);
      }
    }
  }
}
