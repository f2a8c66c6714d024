import { existsSync, statSync } from "node:fs";
import { basename, normalize } from "node:path";
import type { Step } from "@tusker/mapreduce-core/streaming";
import { UsageError } from "../errors.js";

const WORD = /'([^']*)'|"([^"]*)"|([^ '"]+)|(['"])/g;
const JAVA_CLASS = /^([a-z_]\w*\.)+[A-Z][\w$]{2,}$/;
const SCRIPT = /^(\.\/)?[\w.-]+\.(py|sh|[cm]?js|rb|pl|php|R|awk|sed|lua)$/;
const IDENTITY = /^org\.apache\.hadoop\.mapred\.lib\.Identity(Mapper|Reducer)$/;

/** As Hadoop does it: no shell, a quote also ends a word, and an empty word vanishes. */
export function splitCommand(command: string): string[] {
  return [...command.matchAll(WORD)].flatMap(([, single, double, bare, unclosed]) => {
    if (unclosed) throw new UsageError(`The command ${command} has a ${unclosed} that is never closed.`);
    return single || double || bare || [];
  });
}

/** The script in the current folder that a step runs, if any: `./map.sh`, or `map.py` after `python3`. */
export function localScriptsOf(step: Step | undefined): string[] {
  if (typeof step !== "object") return [];
  return step
    .filter((word, i) => (i === 0 ? /^(\.\/[^/#]+|[^/#]+\.\w+)$/ : SCRIPT).test(word))
    .filter((word) => statSync(word, { throwIfNoEntry: false })?.isFile())
    .map((word) => normalize(word));
}

/** `shipped` holds the paths given to `-file` and `-files`, which a task finds under their base names. */
export function stepOf(flag: string, command: string, shipped: readonly string[]): Step {
  if (IDENTITY.test(command)) return "identity";
  if (flag === "-reducer" && command.toLowerCase() === "aggregate") return "aggregate";
  if (JAVA_CLASS.test(command) && !existsSync(command))
    throw new UsageError(`${flag} ${command} is not supported: it is a Java class. Give a command.`);
  const words = splitCommand(command);
  if (words.length === 0) throw new UsageError(`${flag} needs a command.`);
  return words.map((word) => (shipped.includes(word) ? basename(word) : word));
}
