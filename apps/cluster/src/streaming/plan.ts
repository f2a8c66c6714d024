/** From a call and its settings to a job. */
import { posix } from "node:path";
import { hasScheme } from "@tusker/filesystem";
import {
  DEFAULT_STREAMING_SETTINGS,
  parseKeySpecs,
  prepareStreamingJob,
  type Step,
  type StreamingJob,
} from "@tusker/mapreduce-core/streaming";
import { homeFolder } from "../cluster/hdfs-folders.js";
import type { Assignment, Config } from "../config/config.js";
import { UsageError } from "../errors.js";
import { canDetach } from "../run/detaching.js";
import type { RunPlan } from "../run/session.js";
import type { Call } from "./call.js";
import { inputOf, outputOf, partitionsByFields, sortsByFields } from "./classes.js";
import { propertiesOf, variablesOf } from "./properties.js";
import type { StreamingSection } from "./settings.js";
import { localScriptsOf, stepOf } from "./steps.js";

const DEFAULT_NAME = "streaming";
/** A comma within braces belongs to a glob. */
const LIST_ITEM = /(?:\{[^}]*\}|[^,])+/g;

export type StreamingPlan = RunPlan & { readonly streaming: StreamingJob };

export interface Circumstances {
  readonly assignments: readonly Assignment[];
  readonly config: Config;
  readonly cluster: string | undefined;
  readonly user: string;
}

/** The flags that are short for a setting. */
export function shorthandsOf(call: Call): Assignment[] {
  const reducers = call.one("reducer") === "NONE" ? "0" : call.one("numReduceTasks");
  return [
    { name: "job.reducers", value: reducers, origin: "-numReduceTasks" },
    { name: "streaming.inputFormat", value: call.one("inputformat"), origin: "-inputformat" },
    { name: "streaming.outputFormat", value: call.one("outputformat"), origin: "-outputformat" },
    { name: "streaming.partitioner", value: call.one("partitioner"), origin: "-partitioner" },
  ];
}

export function planOf(call: Call, circumstances: Circumstances): StreamingPlan {
  const { streaming: settings = {}, ...config } = circumstances.config;
  if ((call.one("io") ?? "text").toLowerCase() !== "text")
    throw new UsageError(`-io ${call.one("io")} is not supported: scripts exchange lines of text here.`);
  const { cluster, locate } = placeOf(call, circumstances);
  const inputs = listIn(call.all("input")).map(locate);
  const outputPath = call.one("output");
  if (inputs.length === 0 || !outputPath) throw new UsageError("Both -input and -output are needed.");
  const output = locate(outputPath);
  if (call.has("background") && !canDetach({ cluster, output }))
    throw new UsageError("-background needs a cluster, and an output that is not local.");

  const { name = DEFAULT_NAME, reducers = 1 } = config.job ?? {};
  const formats = { input: inputOf(settings), output: outputOf(settings) };
  const readsText = formats.input.format === "text";
  const streaming: StreamingJob = {
    ...DEFAULT_STREAMING_SETTINGS,
    ...settings,
    ...stepsOf(call, readsText && reducers > 0),
    ...keyOrderOf(settings),
    ignoreKey: settings.ignoreKey ?? readsText,
    properties: {
      ...propertiesOf(circumstances.assignments),
      "mapred.job.name": name,
      "mapreduce.job.name": name,
      "mapred.input.dir": inputs.join(),
      "mapreduce.input.fileinputformat.inputdir": inputs.join(),
      "mapred.output.dir": output,
      "mapreduce.output.fileoutputformat.outputdir": output,
    },
    environment: variablesOf(call.all("cmdenv")),
  };
  return {
    prepare: async () => prepareStreamingJob(name, reducers, formats),
    config: { ...config, params: {} },
    cluster,
    inputs,
    output,
    files: withLocalScripts(
      [...listIn(call.all("files")), ...call.all("file"), ...call.all("cacheFile").map(locate)],
      streaming,
    ),
    archives: [...listIn(call.all("archives")), ...call.all("cacheArchive").map(locate)],
    streaming,
  };
}

/** Hadoop's local runner finds a script in the current folder. Here tasks always run elsewhere, so it is shipped. */
function withLocalScripts(files: readonly string[], { mapper, combiner, reducer }: StreamingJob): string[] {
  const names = new Set(files.map((file) => file.split(/[/#]/).at(-1)));
  const scripts = new Set([mapper, combiner, reducer].flatMap(localScriptsOf));
  return [...files, ...[...scripts].filter((script) => !names.has(script))];
}

function listIn(values: readonly string[]): string[] {
  return values.flatMap((value) => value.match(LIST_ITEM) ?? []);
}

/** Where the job runs, and where a plain path is. */
function placeOf(
  call: Call,
  { cluster, user }: Circumstances,
): { cluster: string | undefined; locate: (path: string) => string } {
  const fileSystem = call.one("fs", "dfs");
  const jobTracker = call.one("jt");
  const remedy = "is not supported. Name a cluster with --cluster DIR.";
  if (fileSystem !== undefined && !/^(local|file:\/+)$/.test(fileSystem))
    throw new UsageError(`-fs ${fileSystem} ${remedy}`);
  if (jobTracker !== undefined && jobTracker !== "local") throw new UsageError(`-jt ${jobTracker} ${remedy}`);
  const pathsAreLocal = !cluster || fileSystem !== undefined;
  if (jobTracker && !pathsAreLocal)
    throw new UsageError("With -jt local, the job cannot reach the cluster's files. Add -fs local.");
  return {
    cluster: jobTracker ? undefined : cluster,
    locate: (path) =>
      pathsAreLocal || hasScheme(path) ? path : `hdfs://${posix.resolve(homeFolder(user), path)}`,
  };
}

function stepsOf(call: Call, shufflesText: boolean): Pick<StreamingJob, "mapper" | "combiner" | "reducer"> {
  const shipped = [...listIn(call.all("files")), ...call.all("file")];
  const step = (flag: "mapper" | "combiner" | "reducer"): Step | undefined => {
    const command = call.one(flag);
    return command === undefined ? undefined : stepOf(`-${flag}`, command, shipped);
  };
  const mapper = step("mapper") ?? "identity";
  const reducer = step("reducer") ?? "identity";
  return {
    // Hadoop would take each line's offset for its key, and then fail.
    mapper: mapper === "identity" && shufflesText ? ["cat"] : mapper,
    combiner: step("combiner") ?? (reducer === "aggregate" ? reducer : undefined),
    reducer,
  };
}

function keyOrderOf(settings: Partial<StreamingSection>): Pick<StreamingJob, "partitionBy" | "sortBy"> {
  const { partitionFields, partitionOptions = "", sortOptions = "" } = settings;
  const partitionBy = parseKeySpecs(partitionFields ? `-k1,${partitionFields}` : partitionOptions);
  const sortBy = parseKeySpecs(sortOptions);
  return {
    partitionBy: partitionsByFields(settings) ? partitionBy : undefined,
    sortBy: sortsByFields(settings) ? sortBy : [],
  };
}
