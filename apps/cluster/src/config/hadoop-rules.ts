/** What Hadoop does to properties after it has read them: `final`, and `${variables}`. */
import { homedir, tmpdir } from "node:os";
import { systemUser } from "@tusker/filesystem";
import { UsageError } from "../errors.js";
import type { Assignment } from "./config.js";
import { isHadoopName, settingNameOf } from "./hadoop-names.js";

const VARIABLE = /\$\{([^}$ ]+)\}/g;
const ENVIRONMENT_VARIABLE = /^env\.([^:-]+)(?:(:?-)(.*))?$/;
const SUBSTITUTIONS_MAX = 200;

/** Drops what a later file says of a property that an earlier one made final, and what has no value. */
export function honourFinal(
  fromFiles: readonly Assignment[],
  onOverruled: (overruled: Assignment, final: Assignment) => void,
): Assignment[] {
  const finals = new Map<string, Assignment>();
  return fromFiles.filter((assignment) => {
    const name = settingNameOf(assignment.name);
    const final = finals.get(name);
    if (final && final.value !== assignment.value) onOverruled(assignment, final);
    if (!final && assignment.isFinal) finals.set(name, assignment);
    return !final && assignment.value !== undefined;
  });
}

/** Those of Java's system properties and Hadoop's defaults that site files lean on. */
function builtInVariables(): [string, string][] {
  return [
    ["user.name", systemUser()],
    ["user.home", homedir()],
    ["user.dir", process.cwd()],
    ["java.io.tmpdir", tmpdir()],
    ["hadoop.tmp.dir", `/tmp/hadoop-${systemUser()}`],
  ];
}

/** In Hadoop's properties only: a job's own params are its own text. A variable without a value stays as it is. */
export function expandVariables(
  assignments: readonly Assignment[],
  environment: NodeJS.ProcessEnv,
): Assignment[] {
  const variables = new Map(builtInVariables());
  for (const { name, value } of assignments) variables.set(settingNameOf(name), String(value));

  function lookUp(variable: string): string | undefined {
    const [, name, operator, fallback] = ENVIRONMENT_VARIABLE.exec(variable) ?? [];
    if (name === undefined) return variables.get(settingNameOf(variable));
    return operator === ":-" ? environment[name] || fallback : (environment[name] ?? fallback);
  }

  return assignments.map((assignment) => {
    const { name, value, origin, isFromSiteFile } = assignment;
    if (typeof value !== "string" || !(isFromSiteFile || isHadoopName(name))) return assignment;
    let substitutions = 0;
    const expand = (text: string): string =>
      text.replace(VARIABLE, (whole, variable: string) => {
        const replacement = variable === name ? undefined : lookUp(variable);
        if (replacement === undefined) return whole;
        if (++substitutions <= SUBSTITUTIONS_MAX) return expand(replacement);
        throw new UsageError(
          `${origin}: ${name} takes more than ${SUBSTITUTIONS_MAX} substitutions. Do its variables refer to each other?`,
        );
      });
    return { ...assignment, value: expand(value) };
  });
}
