import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { type LocalCluster, withCluster } from "../cluster/local-cluster.js";
import { digestFolder, fail, run, seconds, writeLines } from "../harness/index.js";
import { generateInput } from "../workloads/inputs.js";
import { Sampler } from "../workloads/sampler.js";
import { measure, type Row, type Setup } from "./measurement.js";

/** `tusker fs` on a cluster of one node, beside `cp`. */
export async function fileShell({ scratch, rounds, scale, seed }: Setup): Promise<Row[]> {
  const [megabytes, files] = [500 * scale, Math.ceil(1000 * scale)];
  const inputs: Record<string, (folder: string) => Promise<void>> = {
    "1 MB": (folder) => generateInput("sort", 1, folder, seed),
    [`${megabytes} MB`]: (folder) => generateInput("sort", megabytes, folder, seed),
    [`${files} files of 1 KB`]: (folder) => writeSmallFiles(folder, files, seed),
  };
  return withCluster(["--nodes", "1"], async (cluster) => {
    const rows: Row[] = [];
    for (const [size, write] of Object.entries(inputs)) {
      const input = join(scratch, "input");
      await write(input);
      rows.push(...(await roundTrip(cluster, input, size, rounds)));
      await rm(input, { recursive: true });
    }
    return rows;
  });
}

async function roundTrip(
  { command }: LocalCluster,
  input: string,
  size: string,
  rounds: number,
): Promise<Row[]> {
  const [copy, fetched] = [`${input}-copy`, `${input}-fetched`];
  const replacing = (folder: string, work: () => Promise<unknown>) => async (): Promise<number> => {
    await rm(folder, { recursive: true, force: true });
    return seconds(work);
  };
  async function put(): Promise<number> {
    await command("fs", "-rm", "-r", "-f", "/in");
    return seconds(() => command("fs", "-put", input, "/in"));
  }
  const copyAndSync = (): Promise<string> => run(["sh", "-c", 'cp -r "$0" "$1" && sync "$1"/*', input, copy]);
  const rows = [
    await measure(rounds, [`\`fs -put\`, ${size}`, put], ["`cp` and `sync`", replacing(copy, copyAndSync)]),
    await measure(
      rounds,
      [`\`fs -get\`, ${size}`, replacing(fetched, () => command("fs", "-get", "/in", fetched))],
      ["`cp`", replacing(copy, () => run(["cp", "-r", input, copy]))],
    ),
    await measure(rounds, [`\`fs -ls\`, ${size}`, () => seconds(() => command("fs", "-ls", "/in"))]),
  ];
  if ((await digestFolder(fetched)) !== (await digestFolder(input)))
    fail(`fs, ${size}: other records came back.`);
  return rows;
}

async function writeSmallFiles(folder: string, count: number, seed: number): Promise<void> {
  const sample = new Sampler(seed);
  await mkdir(folder);
  for (let file = 0; file < count; file++)
    await writeLines(join(folder, `${file}.txt`), [sample.padding(999)]);
}
