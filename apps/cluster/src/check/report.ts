import { type CheckResult, type Difference, excerpt, type TrialResult } from "@tusker/mapreduce-core";
import { amount } from "../figures.js";

const DIFFERENCES_SHOWN_MAX = 5;

const DIAGNOSES: Readonly<Record<TrialResult["varies"], string>> = {
  nothing:
    "The answer changes from run to run. Look for random numbers, the time, or task ids in the output.",
  splits:
    "The answer depends on the splits. combine must be associative (for a mean, carry a sum and a count), " +
    "and map must not depend on the records before.",
  reducers:
    "The answer depends on the number of reducers. Keep no state between keys, or set `reducers` in the job.",
  combining:
    "The answer depends on whether combine runs. reduce must give the same for values and for their combination.",
};

export function agrees({ differences, failure }: TrialResult): boolean {
  return differences.length === 0 && failure === undefined;
}

export function describeCheck({ recordsIn, recordsOut, trials }: CheckResult): string {
  const causes = new Set(trials.filter((trial) => !agrees(trial)).map(({ varies }) => varies));
  // A job that disagrees with itself says nothing about the rest.
  const diagnoses = causes.has("nothing")
    ? [DIAGNOSES.nothing]
    : [...causes].map((cause) => DIAGNOSES[cause]);
  const allClear =
    recordsOut > 0
      ? "The answers agree on this sample."
      : "The sample gives no output, so this shows little.";
  return [
    `First run: ${amount(recordsIn, "record")} in, ${recordsOut} out, from one map.`,
    ...trials.flatMap(describeTrial),
    ...(diagnoses.length > 0 ? diagnoses : [allClear]),
  ].join("\n");
}

function describeTrial({ varies, maps, reducers, differences, failure }: TrialResult): string[] {
  const title = {
    nothing: "Run again",
    splits: `With ${maps} maps`,
    reducers: `With ${reducers} reducers`,
    combining: "Without combine",
  }[varies];
  if (failure !== undefined) return [`${title}: fails`, failure.replace(/^/gm, "  ")];
  if (differences.length === 0) return [`${title}: the same`];
  return [
    `${title}: differs at ${amount(differences.length, "key")}`,
    ...differences.slice(0, DIFFERENCES_SHOWN_MAX).map(describeDifference),
  ];
}

function describeDifference({ key, expected, actual }: Difference): string {
  const shown = (values: readonly string[]): string => excerpt(values.join(", ") || "no record", 100);
  return `  ${excerpt(key, 100)}: ${shown(actual)} instead of ${shown(expected)}`;
}
