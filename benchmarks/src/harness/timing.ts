/** Wall-clock time of `work`. For a whole command: `seconds(() => run(command))`. */
export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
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
