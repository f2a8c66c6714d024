import type { Job } from "../../job/define-job.js";
import { isPlainObject } from "../../records/types.js";

/** Listed, so that a field that jobs gain later is refused until it is known to work. */
const PORTABLE_FIELDS: readonly (keyof Job)[] = [
  "name",
  "input",
  "map",
  "combine",
  "reduce",
  "reducers",
  "groupBy",
  "order",
  "setup",
  "cleanup",
];
const LINE_FORMATS: readonly string[] = ["text", "keyValue", "jsonl"];

const REASONS: Readonly<Record<string, string>> = {
  compare: "the other engine sorts by bytes. Shape the key so that it sorts rightly, or use order",
  partition: "the other engine partitions the lines. Use groupBy, or leave it out",
  totalOrder: "the other engine partitions the lines. Leave it out, and sort there",
  output: "the other engine writes the files, from lines of text. Leave it out",
};

/** What keeps a job from running as filters from stdin to stdout, each with its name and the remedy. */
export function obstaclesIn(exported: unknown): string[] {
  if (!isPlainObject(exported)) return ["a chain of jobs: export each job by itself"];
  const obstacles = Object.entries(exported)
    .filter(([field, value]) => value && !PORTABLE_FIELDS.includes(field as keyof Job))
    .map(([field]) => `${field}: ${REASONS[field] ?? "only Tusker's engine has it. Leave it out"}`);
  const { input } = exported as Job;
  if (input && !LINE_FORMATS.includes(input.format))
    obstacles.push(
      `input: ${input.format} needs the files, and a stage gets only lines. Use ${LINE_FORMATS.join(", ")}`,
    );
  if (input && "encoding" in input && input.encoding)
    obstacles.push("input's encoding: the other engine reads the files. Convert them to UTF-8");
  return obstacles;
}
