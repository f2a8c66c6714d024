import type { JobView } from "@tusker/mapreduce-core/scheduler";
import { lineage } from "./policy.js";
import type { QueueLoad } from "./queue-load.js";
import type { QueueTree } from "./queue-tree.js";
import { sharesOf } from "./shares.js";
import { counted, named, sentence } from "./wording.js";

/** Why an admitted job is not first in line for the next slot; undefined if it is. */
export function explainWait(job: JobView, tree: QueueTree, noun: string): string | undefined {
  if (job[tree.kind].waiting === 0) return undefined;
  const label = (load: QueueLoad): string => named(noun, load.queue.name);
  const slots = (count: number): string => counted(count, `${tree.kind} slot`);
  const leaf = tree.leafOf(job);

  const atCeiling = lineage(leaf).find((load) => load.running >= load.bounds.ceiling);
  if (atCeiling)
    return sentence(`${label(atCeiling)} is at its maximum of ${slots(atCeiling.bounds.ceiling)}`);

  if (leaf.jobs.heldBy(job.user) >= leaf.userLimit) {
    const limit = `the limit of ${slots(leaf.userLimit)} for one user`;
    return sentence(`${named("user", job.user)} is at ${limit} in ${label(leaf)}`);
  }

  const [firstInLeaf] = leaf.ranked();
  if (firstInLeaf !== job)
    return `It is in line for a ${tree.kind} slot behind ${firstInLeaf!.id} in ${label(leaf)}.`;

  const [first] = tree.root.ranked();
  if (first === job) return undefined;
  // The two jobs part ways at a pair of siblings, and those decide who goes first.
  const [ourPath, theirPath] = [lineage(leaf), lineage(tree.leafOf(first!))];
  const ours = ourPath.findLast((load) => !theirPath.includes(load))!;
  const theirs = theirPath.findLast((load) => !ourPath.includes(load))!;
  const shares = sharesOf(tree);
  const holding = (load: QueueLoad): string => `holds ${load.running} with a share of ${shares.get(load)}`;
  return `The next ${tree.kind} slot goes to ${label(theirs)}, which ${holding(theirs)}, while ${label(ours)} ${holding(ours)}.`;
}
