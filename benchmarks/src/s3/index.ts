import { randomBytes } from "node:crypto";
import { Command } from "@commander-js/extra-typings";
import { hasSeaweedFs, NO_SEAWEEDFS, type S3Server, startSeaweedFs } from "@tusker/filesystem-s3/seaweedfs";
import pMap from "p-map";
import { onExit } from "signal-exit";
import { bestOf, fail, machine, positiveInteger, printTable, ratio, seconds } from "../harness/index.js";
import { bareSdk, type Store, tusker } from "./stores.js";

const SMALL_FILES_AT_ONCE = 16;

interface Load {
  readonly title: string;
  readonly files: number;
  readonly content: Buffer;
}

export const command = new Command()
  .description("Write and read small objects and a large one on a local SeaweedFS, beside the bare SDK.")
  .option("--files <n>", "how many small files", positiveInteger, 1000)
  .option("--mebibytes <n>", "size of the large file", positiveInteger, 256)
  .option("--rounds <n>", "the best of this many counts", positiveInteger, 3)
  .action(async ({ files, mebibytes, rounds }) => {
    if (!(await hasSeaweedFs())) return console.log(`Skipped. ${NO_SEAWEEDFS}.`);
    console.log(`${machine()}.\n`);
    const loads = [
      { title: `${files} files of 1 KiB`, files, content: randomBytes(1024) },
      { title: `one file of ${mebibytes} MiB`, files: 1, content: randomBytes(mebibytes * 2 ** 20) },
    ];
    const server = await startSeaweedFs();
    const forget = onExit(() => void server.stop());
    try {
      const rows = await pMap(loads, (load) => compare(server, load, rounds), { concurrency: 1 });
      printTable(["Work", "Tusker (s)", "Bare SDK (s)", "Ratio of times"], rows.flat());
    } finally {
      forget();
      await server.stop();
    }
  });

async function compare(
  server: S3Server,
  { title, files, content }: Load,
  rounds: number,
): Promise<string[][]> {
  const keys = Array.from({ length: files }, (_, index) => `of-${files}/${index}`);
  const [ours, bare] = [tusker(server), bareSdk(server)];
  const actions = {
    Write: (store: Store, key: string) => store.write(key, content),
    async Read(store: Store, key: string): Promise<void> {
      let size = 0;
      for await (const chunk of await store.read(key)) size += chunk.length;
      if (size !== content.length) fail(`${key} has ${size} bytes, not ${content.length}.`);
    },
  };
  const rows: string[][] = [];
  for (const [verb, act] of Object.entries(actions)) {
    const trial = (store: Store) => (): Promise<number> =>
      seconds(() => pMap(keys, (key) => act(store, key), { concurrency: SMALL_FILES_AT_ONCE }));
    const best = await bestOf(rounds, [
      [bare, trial(bare)],
      [ours, trial(ours)],
    ]);
    const [oursS, bareS] = [best.get(ours)!, best.get(bare)!];
    rows.push([`${verb} ${title}`, oursS.toFixed(2), bareS.toFixed(2), ratio(oursS / bareS)]);
  }
  return rows;
}
