import { namesSecret } from "@tusker/mapreduce-core/streaming";
import type { Assignment } from "../config/config.js";
import { ALIASES } from "../config/hadoop-names.js";
import { UsageError } from "../errors.js";

/** Passing over one of these would change the answer. */
const REFUSED: readonly [name: RegExp, reason: string, harmless?: string][] = [
  [/^stream\.(map|reduce)\.(input|output)$/, "scripts exchange lines of text here", "text"],
  [
    /^(stream\.(recordreader|.*\.(reader|writer))|mapred\.(mapper|combiner|reducer))\.class$/,
    "there is no Java here",
  ],
  [/^mapred(uce)?\.input\.pathFilter\.class$/, "there is no Java here. Choose the files with a glob"],
  [
    /^(stream\.(map|combine|reduce)\.streamprocessor|mapreduce\.job\.(map|combine|reduce|(in|out)putformat|partitioner)\.class)$/,
    "only flags name a job's steps and formats. See `tusker streaming -help`",
  ],
  [
    /^(mapred\.output\.value\.groupfn|mapreduce\.job\.output\.group\.comparator)\.class$/,
    "a reducer sees every key as it is. Partition by the leading fields, and group in the script",
  ],
  [/^textinputformat\.record\.delimiter$/, "records end at line ends. Gather lines in the mapper", "\n"],
];

export function refuseUnsupported(assignments: readonly Assignment[]): void {
  for (const { name, value, origin } of assignments) {
    const [, reason] =
      REFUSED.find(([pattern, , harmless]) => pattern.test(name) && value !== harmless) ?? [];
    if (reason) throw new UsageError(`${origin}: ${name} is not supported: ${reason}.`);
  }
}

/** What scripts are told: each property under its old name and its new, but none that looks like a secret. */
export function propertiesOf(assignments: readonly Assignment[]): Record<string, string> {
  const properties = assignments.flatMap(({ name, value }) =>
    (ALIASES.get(name)?.names ?? [name.replace(/^params\./, "")]).map(
      (each) => [each, String(value)] as const,
    ),
  );
  return Object.fromEntries(properties.filter(([name]) => !namesSecret(name)));
}

export function variablesOf(cmdenv: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    cmdenv.map((entry) => {
      const [, name, value] = /^([^=]+)=(.*)$/s.exec(entry) ?? [];
      if (name === undefined) throw new UsageError(`-cmdenv takes NAME=VALUE, not "${entry}".`);
      return [name, value!];
    }),
  );
}
