import { excerpt, JobError } from "../errors.js";

/** Sorts arguments of the form `NAME=PATH` by the input that they name, in the order of `names`. */
export function bindInputs(names: readonly string[], given: readonly string[]): Map<string, string[]> {
  const usage = `Give ${names.map((name) => `${name}=PATH`).join(" ")}; a name may come more than once.`;
  const bound = new Map(names.map((name) => [name, [] as string[]]));
  for (const argument of given) {
    const [, name = "", path = ""] = /^([^=]*)=(.+)$/s.exec(argument) ?? [];
    const paths = bound.get(name);
    if (!paths) throw new JobError(`${excerpt(argument)} names none of the job's inputs. ${usage}`);
    paths.push(path);
  }
  for (const [name, paths] of bound) {
    if (paths.length === 0) throw new JobError(`The job's input "${name}" has no path. ${usage}`);
  }
  return bound;
}
