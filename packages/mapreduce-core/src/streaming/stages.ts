import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { Attempt } from "../task/attempt.js";
import { UserContext } from "../task/user-code/user-context.js";
import { aggregateStage } from "./aggregate.js";
import { scriptEnvironment } from "./environment.js";
import { passOn, type Stage } from "./pairs.js";
import { Script, type ScriptOptions } from "./script.js";
import { ScriptLog } from "./script-log.js";
import type { Step, StreamingJob } from "./streaming-job.js";

type Role = "mapper" | "combiner" | "reducer";
type LineShape = Pick<ScriptOptions, "inputSeparator" | "outputSeparator" | "keyFields">;

export function stageOf(role: Role, step: Step, job: StreamingJob, attempt: Attempt): Stage {
  if (step === "identity") return passOn;
  if (step === "aggregate") return aggregateStage(role === "combiner");
  const { order, manifest, reporter } = attempt;
  const temporaryFolder = mkdtempSync(join(order.scratchFolder, "tmp-"));
  const script = new Script({
    ...lineShapeOf(role, job),
    role,
    command: step,
    environment: scriptEnvironment(job, { order, splits: manifest.splits, temporaryFolder }, process.env),
    nonZeroExitFails: job.nonZeroExitFails,
    lineBytesMax: manifest.settings.recordBytesMax,
    scratchFolder: order.scratchFolder,
    log: new ScriptLog(job.reporterPrefix, new UserContext(attempt, { write() {} })),
    reporter,
  });
  return (feed, sink) => script.run(feed, sink);
}

function lineShapeOf(role: Role, job: StreamingJob): LineShape {
  if (role === "mapper") {
    const inputSeparator = job.ignoreKey ? undefined : job.mapInputSeparator;
    return { inputSeparator, outputSeparator: job.mapOutputSeparator, keyFields: job.mapKeyFields };
  }
  // A combiner speaks as a reducer does, but its keys must keep all of the mapper's fields.
  const keepsMapKey = role === "combiner" && job.reduceOutputSeparator === job.mapOutputSeparator;
  return {
    inputSeparator: job.reduceInputSeparator,
    outputSeparator: job.reduceOutputSeparator,
    keyFields: keepsMapKey ? job.mapKeyFields : job.reduceKeyFields,
  };
}
