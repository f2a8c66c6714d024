import { systemUser } from "@tusker/filesystem";
import { namesSecret } from "@tusker/mapreduce-core/streaming";
import type { Config } from "../config/config.js";
import { configFrom, readAssignments, warn } from "../config/load.js";
import type { Call } from "./call.js";
import type { StreamingFlags } from "./command.js";
import { planOf, type StreamingPlan, shorthandsOf } from "./plan.js";
import { refuseUnsupported } from "./properties.js";

/** Reads the settings that a call names, and makes its plan. */
export async function planStreaming(
  call: Call,
  { config: paths = [], D = [], cluster }: StreamingFlags,
): Promise<StreamingPlan> {
  const assignments = await readAssignments({
    config: [...paths, ...call.all("conf", "additionalconfspec")],
    D: [...D, ...call.all("jobconf")],
  });
  refuseUnsupported(assignments);
  const config = await configFrom(assignments, {
    shorthands: shorthandsOf(call),
    freeNamesAreParams: true,
    isForStreaming: true,
  });
  const plan = planOf(call, { assignments, config, cluster, user: systemUser() });
  for (const remark of remarksOn(config)) warn(remark);
  return plan;
}

/** On what was asked for, and will not happen. */
function* remarksOn({ job, streaming = {}, params = {} }: Config): Iterable<string> {
  if (streaming.sortOptions && !streaming.comparator)
    yield "the sort options have no effect without -D mapreduce.job.output.key.comparator.class=KeyFieldBasedComparator";
  if ((streaming.partitionOptions || streaming.partitionFields) && !streaming.partitioner)
    yield "the partition options have no effect without -partitioner KeyFieldBasedPartitioner";
  if (job?.maxBadRecords)
    yield "job.maxBadRecords has no effect: a script's failure cannot be traced to one record";
  for (const name of Object.keys(params).filter(namesSecret))
    yield `${name} looks like a secret, so scripts do not get it. If they should, use -cmdenv.`;
}
