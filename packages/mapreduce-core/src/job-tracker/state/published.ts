import { TASK_COUNTERS } from "../../counters.js";
import type { Job } from "./job.js";

/**
 * The attempts whose files make up a job's output: the last phase's winners, and those maps before it
 * that wrote files, such as their bad records. A map's files stand even if its output is lost since.
 */
export function attemptsToPublish({ map, lastPhase, counters }: Job): string[] {
  const earlier = lastPhase === map ? [] : map.tasks;
  const writers = earlier.filter((task) =>
    counters.of(task).some(({ group, name }) => group === TASK_COUNTERS && name === "BYTES_WRITTEN"),
  );
  return [
    ...lastPhase.tasks.map(({ winner }) => winner),
    ...writers.map(({ lastWinner }) => lastWinner),
  ].flatMap((attempt) => attempt?.id ?? []);
}
