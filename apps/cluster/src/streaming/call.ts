/** Hadoop Streaming's command line, read but not yet understood. */
import { closest } from "fastest-levenshtein";
import { UsageError } from "../errors.js";
import { alignColumns } from "../output.js";

/** What follows the flag, and what it does. With `…`, it takes every word up to the next flag. */
const FLAGS = {
  input: ["PATH…", "files, folders or globs; also with commas, or repeated"],
  output: ["DIR", "a folder that does not exist yet"],
  mapper: ["COMMAND", "split at spaces and run without a shell"],
  combiner: ["COMMAND", "runs once in each map, on its sorted output"],
  reducer: ["COMMAND", "or aggregate, or NONE for a map-only job"],
  numReduceTasks: ["N", "1 by default; 0 is map-only"],
  files: ["A,B#NAME", "shipped to each task's working folder"],
  archives: ["A,B#NAME", "shipped and unpacked there"],
  file: ["FILE…", "as -files"],
  cacheFile: ["PATH#NAME", "as -files, from where -input's paths are"],
  cacheArchive: ["PATH#NAME", "as -archives, from there too"],
  cmdenv: ["NAME=VALUE", "a variable for the scripts"],
  inputformat: ["CLASS", "TextInputFormat by default"],
  outputformat: ["CLASS", "TextOutputFormat by default"],
  partitioner: ["CLASS", "HashPartitioner by default, or KeyFieldBasedPartitioner"],
  jobconf: ["NAME=VALUE", "as -D"],
  conf: ["PATH", "a Hadoop XML file, or a folder of *-site.xml files"],
  additionalconfspec: ["PATH", "as -conf"],
  fs: ["local", "plain paths are local, even with a cluster"],
  dfs: ["local", "as -fs"],
  jt: ["local", "run embedded"],
  io: ["text", "the only protocol"],
  background: ["", "on a cluster, print the job's id and leave it running"],
  verbose: ["", "print the job's properties"],
  help: ["", "print this"],
  info: ["", "as -help"],
} as const;

const TYPED_BYTES = "typed bytes are not spoken here. Exchange lines of text";
const DEBUG_SCRIPT = "a failed script's last words are printed, and `tusker job logs` has the rest";
const REFUSED: Readonly<Record<string, string>> = {
  libjars: "there is no Java here to load them",
  inputreader: "it names a Java class. Give the mapper lines, and gather them into records there",
  mapdebug: DEBUG_SCRIPT,
  reducedebug: DEBUG_SCRIPT,
  debug: "there is no job jar to keep",
  lazyOutput: "every reducer writes its part file. Leave it out",
  tokenCacheFile: "a cluster's credentials are in its folder. Name that with --cluster",
  dumptb: TYPED_BYTES,
  loadtb: TYPED_BYTES,
};

export type Flag = keyof typeof FLAGS;

export const USAGE = [
  "Usage: tusker streaming [--cluster DIR] [--json] [-D NAME=VALUE]… -input PATH -output DIR [FLAG]…",
  ...alignColumns(Object.entries(FLAGS).map(([flag, [takes, about]]) => [`  -${flag} ${takes}`, about])),
  "",
].join("\n");

export class Call {
  readonly #given: [Flag, string][] = [];

  constructor(words: readonly string[]) {
    for (let at = 0; at < words.length; ) {
      const flag = flagOf(words[at++]!);
      const [takes] = FLAGS[flag];
      const hasValue = (): boolean => at < words.length && !words[at]!.startsWith("-");
      if (takes && !hasValue()) throw new UsageError(`-${flag} needs a value: -${flag} ${takes}`);
      do this.#given.push([flag, takes && words[at++]!]);
      while (takes.endsWith("…") && hasValue());
    }
  }

  /** In the order given. */
  all(...flags: Flag[]): string[] {
    return this.#given.filter(([flag]) => flags.includes(flag)).map(([, value]) => value);
  }

  has(...flags: Flag[]): boolean {
    return this.all(...flags).length > 0;
  }

  one(...flags: Flag[]): string | undefined {
    const [value, ...others] = new Set(this.all(...flags));
    if (others.length > 0) throw new UsageError(`-${flags[0]} is given twice. Give it once.`);
    return value;
  }
}

function flagOf(word: string): Flag {
  const name = word.replace(/^--?/, "");
  if (Object.hasOwn(REFUSED, name)) throw new UsageError(`${word} is not supported: ${REFUSED[name]}.`);
  if (name === word) {
    throw new UsageError(
      `"${word}" belongs to no flag. Quote a command that has arguments: -mapper "python3 map.py".`,
    );
  }
  if (Object.hasOwn(FLAGS, name)) return name as Flag;
  throw new UsageError(`There is no flag ${word}. Did you mean -${closest(name, Object.keys(FLAGS))}?`);
}
