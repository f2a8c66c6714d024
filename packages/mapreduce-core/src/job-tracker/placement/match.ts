import type { PlacementSettings } from "../settings.js";
import type { Job, Phase } from "../state/job.js";
import { choiceAroundBlacklist } from "./blacklisted.js";
import { LocalMatching } from "./local-matching.js";
import { Patience } from "./patience.js";
import type { Choice, Placement, Round } from "./round.js";

/**
 * Places tasks over all free slots at once, the moment there is work or room. Jobs take slots in
 * the scheduler's order: beside their data if any arrangement allows it, and otherwise they wait
 * or read remotely, whichever should be quicker.
 */
export class MatchPlacement implements Placement {
  readonly #patience: Patience;

  constructor(settings: PlacementSettings) {
    this.#patience = new Patience(settings);
  }

  get dueMs(): number {
    return this.#patience.dueMs;
  }

  place(round: Round): void {
    this.#patience.startRound();
    if (!round.anyToPlace) return;
    this.#placeMaps(round);
    while (round.trackers.pools.reduce.free > 0) {
      const choice = round.turns.search("reduce", (job) => unplacedChoice(round, job.reduce));
      if (!choice) break;
      round.assign(choice);
    }
  }

  #placeMaps(round: Round): void {
    const pool = round.trackers.pools.map;
    const matching = new LocalMatching(round);
    // Slots only get fewer during a round, so a job that has passed once is not asked again.
    // After the last slot nobody is, and a busy cluster's rounds have only that one.
    const passed = new Set<Job>();
    const locatedChoice = (job: Job): Choice | undefined =>
      !job.blacklist.isEmpty && job.blacklist.barred(pool).length > 0
        ? choiceAroundBlacklist(round, job)
        : (matching.find(job.map.backlog) ?? this.#patience.remoteChoice(round, job));
    const choose = (job: Job): Choice | undefined => {
      if (passed.has(job)) return undefined;
      const { backlog } = job.map;
      const choice =
        unplacedChoice(round, job.map) ?? (backlog.size > backlog.unplaced ? locatedChoice(job) : undefined);
      if (!choice && pool.free > 1) passed.add(job);
      return choice;
    };

    while (pool.free > 0) {
      const choice = round.turns.search("map", choose);
      if (!choice) break;
      const { job, isRetry, needsAttempt } = choice.task;
      const attempt = round.assign(choice);
      // Retries, backups and the maps of a job with a blacklist stay, since not every node will do.
      if (attempt.locality !== "nodeLocal" || isRetry || !needsAttempt || !job.blacklist.isEmpty) continue;
      matching.add(attempt);
      this.#patience.ranLocally(job);
    }
  }
}

/** A retry, a backup or a task with no data to be near, on the emptiest tracker that may run it. */
function unplacedChoice(round: Round, phase: Phase): Choice | undefined {
  if (phase.backlog.unplaced === 0) return undefined;
  return round.trackers.pools[phase.kind].search((tracker) => {
    const task = round.unplacedFor(phase, tracker);
    return task && { task, tracker };
  });
}
