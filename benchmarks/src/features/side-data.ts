import { run } from "../harness/index.js";
import type { Bench, Feature } from "./feature.js";
import { visits } from "./records.js";

/** A line for each user of {@link visits}, with a city. */
function cities(bench: Bench): Promise<string> {
  return bench.lines("side/cities.tsv", (user) => `u${user}\t${bench.sample.word(500)}`, 0.01);
}

const BY_CITY = `map(line, { emit }) { const [user, , ms] = line.split("\\t"); emit(cityOf(user) ?? "", Number(ms)); },
  combine: (a, b) => a + b`;

/** Joins {@link visits} with the file at `path`, by a `Map` of its own. */
function readingByHand(bench: Bench, path: string): Promise<string> {
  return bench.job(`(() => {
    let cities;
    const cityOf = (user) => cities.get(user);
    const read = () => process.getBuiltinModule("fs").readFileSync(${JSON.stringify(path)}, "utf8");
    const setup = () => (cities ??= new Map(read().split("\\n").map((line) => line.split("\\t"))));
    return t.defineJob({ setup, ${BY_CITY} });
  })()`);
}

function againstAbsolutePath(
  featureOf: (bench: Bench, table: string) => Promise<string[]>,
): Feature["prepare"] {
  return async (bench) => {
    const [input, table] = [await visits(bench), await cities(bench)];
    const [job, ...flags] = await featureOf(bench, table);
    return { feature: [job!, input, ...flags], plain: [await readingByHand(bench, table), input] };
  };
}

const against = "a Map read from an absolute path";

export const sideDataFeatures: Feature[] = [
  {
    name: "side file",
    against,
    prepare: againstAbsolutePath(async (bench, table) => [
      await readingByHand(bench, "cities.tsv"),
      "--files",
      table,
    ]),
  },
  {
    name: "side archive",
    against,
    prepare: againstAbsolutePath(async (bench) => {
      const archive = `${bench.folder}/side.tgz`;
      await run(["tar", "-czf", archive, "-C", `${bench.folder}/side`, "."]);
      return [await readingByHand(bench, "side/cities.tsv"), "--archives", `${archive}#side`];
    }),
  },
  {
    name: "broadcast join",
    against,
    ratioMax: 2,
    prepare: againstAbsolutePath(async (bench, table) => [
      await bench.job(`(() => {
        const cities = t.table(${JSON.stringify(table)}, { input: t.keyValue(), key: ([user]) => user });
        const cityOf = (user) => cities.get(user)?.[1];
        return t.defineJob({ tables: [cities], ${BY_CITY} });
      })()`),
    ]),
  },
];
