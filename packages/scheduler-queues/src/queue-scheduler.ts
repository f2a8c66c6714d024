import {
  type ClusterView,
  type JobView,
  type Scheduler,
  TASK_KINDS,
  type TaskKind,
} from "@tusker/mapreduce-core/scheduler";
import { Admission, whyNeverAdmitted } from "./admission.js";
import { explainWait } from "./explain.js";
import { lineage, type QueuePolicy, type Route } from "./policy.js";
import { chooseVictims } from "./preemption.js";
import { QueueTree } from "./queue-tree.js";
import { queueUses } from "./shares.js";
import { StarvationClocks } from "./starvation.js";
import { named, sentence } from "./wording.js";

/**
 * A scheduler over a tree of queues. From the root down, a slot goes to the child that is furthest
 * below its guarantee or, if none is, holds least for its weight; in the leaf, to its first job.
 */
export function queueScheduler(policy: QueuePolicy): Required<Scheduler> {
  const trees = { map: new QueueTree(policy, "map"), reduce: new QueueTree(policy, "reduce") };
  const admission = new Admission();
  const clocks = new StarvationClocks();
  let mayPreempt = false;

  function recount(job: JobView): void {
    for (const kind of TASK_KINDS) trees[kind].update(job);
  }

  /** Admitting here, not in `add`, lets a scheduler that takes over count all started jobs first. */
  function currentTree(kind: TaskKind, cluster: ClusterView): QueueTree {
    for (const job of admission.decide()) recount(job);
    trees[kind].resize(cluster.slots[kind]);
    return trees[kind];
  }

  return {
    rank: (kind, cluster) => currentTree(kind, cluster).root.ranked(),

    refuse(job) {
      const route = runnableRoute(policy, job);
      return typeof route === "string" ? route : (route.closed ?? admission.whyFull(route.limits));
    },

    add(job) {
      const route = runnableRoute(policy, job);
      if (typeof route === "string") throw new Error(`Job ${job.id} could never run. ${route}`);
      mayPreempt ||= lineage(route.queue).some(
        ({ preemption }) => Math.min(preemption.guaranteeTimeoutMs, preemption.shareTimeoutMs) < Infinity,
      );
      for (const kind of TASK_KINDS) trees[kind].add(job, route.queue);
      admission.add(job, route.limits);
      if (admission.isAdmitted(job)) recount(job);
    },

    update(job) {
      if (admission.isAdmitted(job)) recount(job);
      else admission.update(job);
    },

    remove(job) {
      for (const kind of TASK_KINDS) trees[kind].remove(job);
      admission.remove(job);
    },

    preempt: (kind, cluster, idleSlots) =>
      mayPreempt ? chooseVictims(currentTree(kind, cluster), clocks, cluster.nowMs, idleSlots) : [],

    explain(job, kind, cluster) {
      const tree = currentTree(kind, cluster);
      return admission.explain(job) ?? explainWait(job, tree, policy.noun);
    },

    queues: (kind, cluster) => queueUses(currentTree(kind, cluster)),
  };
}

/** The job's route, or why it has none on which it could finish: a refusal beats an endless wait. */
function runnableRoute(policy: QueuePolicy, job: JobView): Route | string {
  const route = policy.route(job);
  if (typeof route === "string") return route;
  for (const kind of TASK_KINDS) {
    const shut =
      job[kind].total > 0 && lineage(route.queue).find((queue) => queue.bounds(kind, 1).ceiling === 0);
    if (shut) {
      const remedy = `choose another ${policy.noun}, or raise its maximum`;
      return sentence(`${named(policy.noun, shut.name)} may hold no ${kind} slots: ${remedy}`);
    }
  }
  return whyNeverAdmitted(job, route.limits) ?? route;
}
