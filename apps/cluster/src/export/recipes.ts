import { basename } from "node:path";
import type { ExportedDescription } from "@tusker/mapreduce-core/exported";
import { shellWord } from "../shell-word.js";

/** How to run an exported job. `INPUT` and `OUTPUT` are for the user to fill in. */
export interface Recipes {
  readonly shell: string;
  readonly hadoop: string;
  /** Python, with a SparkContext `sc`. */
  readonly spark: string;
}

export function recipesFor(file: string, description: ExportedDescription): Recipes {
  const run = `node ${shellWord(file)}`;
  const shuffle = description.reducers === 0 ? "" : ` | LC_ALL=C sort | ${run} reduce`;
  return {
    shell: `${run} map < INPUT${shuffle}`,
    hadoop: hadoopRecipe(file, description),
    spark: sparkRecipe(file, description),
  };
}

export function describeRecipes(file: string, { shell, hadoop, spark }: Recipes): string {
  const section = (title: string, recipe: string): string => `\n${title}:\n${recipe.replace(/^/gm, "  ")}\n`;
  return [
    `Wrote ${file}. It needs only Node 20.19 or later on each worker.\n`,
    section("In a shell", shell),
    section("On Hadoop", hadoop),
    section("In PySpark", spark),
  ].join("");
}

/** Without `-combiner`: `map` has folded already, and Hadoop would cut a combiner's keys down to one field. */
function hadoopRecipe(file: string, { reducers }: ExportedDescription): string {
  const isMapOnly = reducers === 0;
  const stage = (name: string): string => `"node ${basename(file)} ${name}"`;
  const sorting = [
    "-D stream.num.map.output.key.fields=3",
    "-D mapreduce.partition.keypartitioner.options=-k1,1",
  ];
  const reducing = [
    "-partitioner org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner",
    `-reducer ${stage("reduce")}`,
    ...(reducers ? [`-numReduceTasks ${reducers}`] : []),
  ];
  return [
    "mapred streaming",
    ...(isMapOnly ? [] : sorting),
    `-files ${shellWord(file)} -input INPUT -output OUTPUT`,
    `-mapper ${stage("map")}`,
    ...(isMapOnly ? ["-reducer NONE"] : reducing),
  ].join(" \\\n  ");
}

function sparkRecipe(file: string, { reducers }: ExportedDescription): string {
  const isMapOnly = reducers === 0;
  const pipe = (stage: string): string =>
    `.pipe(run + " ${stage}", {"PATH": os.environ["PATH"]}, checkCode=True)`;
  const shuffle = [
    ".map(lambda line: (line, None))",
    `.repartitionAndSortWithinPartitions(${reducers ?? "None"}, lambda line: portable_hash(line.split("\\t")[0]))`,
    ".keys()",
    pipe("reduce"),
  ];
  const steps = [
    '(sc.textFile("INPUT")',
    ".mapPartitionsWithIndex(lambda number, lines: chain([number], lines))",
    pipe("map --numbered"),
    ...(isMapOnly ? [] : shuffle),
    '.saveAsTextFile("OUTPUT"))',
  ];
  return [
    "import os",
    "from itertools import chain",
    "from pyspark import SparkFiles",
    "from pyspark.rdd import portable_hash",
    `sc.addFile(${JSON.stringify(file)})`,
    "# A cluster's workers find the file in their working folder.",
    `run = "node " + (SparkFiles.get("${basename(file)}") if sc.master.startswith("local") else "${basename(file)}")`,
    steps.join("\n  "),
  ].join("\n");
}
