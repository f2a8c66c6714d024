// A scheduler of your own: every slot goes to the job with the fewest tasks left.
//
//   tusker sim generated --compare fifo,fair,./examples/shortest-remaining-work.ts
//   tusker cluster up -D scheduler.name=./examples/shortest-remaining-work.ts
//
// It favours short jobs, so a steady stream of them can starve a long one.
import { type JobView, orderBy, type Scheduler } from "tusker/scheduler";

function tasksLeft({ map, reduce }: JobView): number {
  return map.total - map.finished + (reduce.total - reduce.finished);
}

export default function shortestRemainingWork(): Scheduler {
  return orderBy((a, b) => tasksLeft(a) - tasksLeft(b));
}
