import { LOCAL_SCHEME, parseLocation } from "@tusker/filesystem";
import type { FilePiece } from "../manifest.js";
import type { TaskOrder } from "../task/umbilical.js";
import { joinPieces } from "./splits.js";
import type { StreamingJob } from "./streaming-job.js";

const SECRET =
  /secret|passw(or)?d|credential|(token|(^|[._-])(pass|pwd|sas))($|[._-])|(access|account|api|encryption|private)[._-]?key|notification\.url/i;
/** Linux refuses to start a program if one variable takes 128 KB. */
const VALUE_BYTES_MAX = 100_000;

/** Of a property or an environment variable. */
export function namesSecret(name: string): boolean {
  return SECRET.test(name);
}

export interface ScriptCircumstances {
  readonly order: Pick<TaskOrder, "task" | "reducers" | "outputFolder" | "workFolder">;
  readonly splits: readonly (readonly FilePiece[])[];
  readonly temporaryFolder: string;
}

export function scriptEnvironment(
  job: Pick<StreamingJob, "properties" | "environment">,
  circumstances: ScriptCircumstances,
  inherited: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const properties = [...Object.entries(job.properties), ...taskProperties(circumstances)]
    .filter(([, value]) => Buffer.byteLength(value) <= VALUE_BYTES_MAX)
    .map(([name, value]) => [name.replace(/[^A-Za-z0-9]/g, "_"), value]);
  return {
    ...Object.fromEntries(Object.entries(inherited).filter(([name]) => !namesSecret(name))),
    ...Object.fromEntries(properties),
    PWD: circumstances.order.workFolder,
    TMPDIR: circumstances.temporaryFolder,
    ...job.environment,
  };
}

function taskProperties({ order, splits }: ScriptCircumstances): [name: string, value: string][] {
  const { jobId, attemptId, kind, index } = order.task;
  const piece = kind === "map" ? joinPieces(splits[index]!) : undefined;
  const rows = [
    ["mapred.job.id", "mapreduce.job.id", jobId],
    ["mapred.tip.id", "mapreduce.task.id", attemptId.replace(/^attempt(.*)_\d+$/, "task$1")],
    ["mapred.task.id", "mapreduce.task.attempt.id", attemptId],
    ["mapred.task.is.map", "mapreduce.task.ismap", kind === "map"],
    ["mapred.task.partition", "mapreduce.task.partition", index],
    ["mapred.map.tasks", "mapreduce.job.maps", splits.length],
    ["mapred.reduce.tasks", "mapreduce.job.reduces", order.reducers],
    ["mapred.work.output.dir", "mapreduce.task.output.dir", uriOf(order.outputFolder)],
    ["map.input.file", "mapreduce.map.input.file", piece && uriOf(piece.name)],
    ["map.input.start", "mapreduce.map.input.start", piece?.start],
    ["map.input.length", "mapreduce.map.input.length", piece && piece.end - piece.start],
  ] as const;
  return rows.flatMap(([oldName, newName, value]) =>
    value === undefined ? [] : [oldName, newName].map((name): [string, string] => [name, String(value)]),
  );
}

function uriOf(location: string): string {
  const { scheme, path } = parseLocation(location);
  return scheme === LOCAL_SCHEME ? `file:${path}` : location;
}
