import { readFileSync } from "node:fs";

const ticksPerSecond = 100;

/** Wall-clock time of `work`. For a whole command: `seconds(() => run(command))`. */
export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Processor time of the child processes that end during `work`, and of theirs. Needs Linux. */
export async function childCpuSeconds(work: () => Promise<unknown>): Promise<number> {
  const start = endedChildrenTicks();
  await work();
  return (endedChildrenTicks() - start) / ticksPerSecond;
}

function endedChildrenTicks(): number {
  const stat = readFileSync("/proc/self/stat", "utf8");
  // After the command's name, which may hold spaces, cutime and cstime are the 14th and 15th fields.
  const [user, system] = stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .slice(13);
  return Number(user) + Number(system);
}

/**
 * The lowest result of each trial over some rounds. Trials take turns, so that a slow spell on the
 * machine falls on all of them, and each times itself, so that it can prepare and check off the clock.
 */
export async function bestOf<Name>(
  rounds: number,
  trials: Iterable<readonly [Name, () => Promise<number>]>,
): Promise<Map<Name, number>> {
  const turns = [...trials];
  const best = new Map<Name, number>();
  for (let round = 0; round < rounds; round++) {
    for (const [name, trial] of turns) best.set(name, Math.min(await trial(), best.get(name) ?? Infinity));
  }
  return best;
}
