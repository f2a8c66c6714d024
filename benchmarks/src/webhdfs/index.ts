import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "@commander-js/extra-typings";
import type { FileSystem } from "@tusker/filesystem";
import { WebHdfsFileSystem } from "@tusker/hdfs/webhdfs-client";
import { encodeTokenFile, toHadoopToken } from "@tusker/hdfs/webhdfs-server";
import { signToken } from "@tusker/rpc/web";
import { bestOf, fail, machine, positiveInteger, printTable, ratio, seconds } from "../harness/index.js";
import { CHUNK_BYTES } from "../hdfs/network.js";
import { concurrently, startHdfs, type Testbed, withTestbed } from "../hdfs/testbed.js";
import { countBytes } from "../hdfs/throughput.js";

const CLIENTS = 16;

interface Load {
  readonly title: string;
  readonly files: number;
  readonly chunks: readonly Buffer[];
  /** How many of the title's units all of the files make. */
  readonly amount: number;
}

async function startWebClient({ start, access, scratch }: Testbed): Promise<FileSystem> {
  const url = new URL((await start({ kind: "webHdfs", access })).url);
  const token = signToken(access.password, { user: "benchmark", rights: "write", expiresMs: 8e15 });
  const file = join(scratch, "tokens");
  await writeFile(file, encodeTokenFile([toHadoopToken(token, url)]));
  return new WebHdfsFileSystem({ authority: url.host, environment: { HADOOP_TOKEN_FILE_LOCATION: file } });
}

/** The rows for writing and for reading. */
async function measure(native: FileSystem, web: FileSystem, load: Load, rounds: number): Promise<string[][]> {
  const { title, files, chunks, amount } = load;
  const size = chunks.length * chunks[0]!.length;
  const timeAll = (work: (path: string) => Promise<unknown>): Promise<number> =>
    seconds(() => concurrently(files, CLIENTS, (index) => work(`/files/${index}`)));
  async function write(fs: FileSystem): Promise<number> {
    await native.delete("/files", { recursive: true });
    return timeAll((path) => fs.write(path, chunks, { replication: 1 }));
  }
  const read = (fs: FileSystem): Promise<number> =>
    timeAll(
      async (path) => (await countBytes(fs.read(path))) === size || fail(`${path} has the wrong size.`),
    );

  const rows: string[][] = [];
  for (const [verb, trial] of Object.entries({ Write: write, Read: read })) {
    const best = await bestOf(
      rounds,
      [native, web].map((fs) => [fs, () => trial(fs)] as const),
    );
    const [nativeRate, webRate] = [amount / best.get(native)!, amount / best.get(web)!];
    rows.push([`${verb} ${title}`, webRate.toFixed(0), nativeRate.toFixed(0), ratio(webRate / nativeRate)]);
  }
  return rows;
}

export const command = new Command()
  .description("Write and read small files and a large one through WebHDFS, beside the native client.")
  .option("--mebibytes <n>", "size of the large file", positiveInteger, 1024)
  .option("--files <n>", "number of small files", positiveInteger, 2000)
  .option("--rounds <n>", "the best of this many counts", positiveInteger, 3)
  .action(({ mebibytes, files, rounds }) =>
    withTestbed(async (testbed) => {
      console.log(`${machine()}.\n`);
      await startHdfs(testbed, 1);
      const web = await startWebClient(testbed);
      const large = Array<Buffer>(mebibytes).fill(randomBytes(CHUNK_BYTES));
      const loads: Load[] = [
        {
          title: `1 KiB files, ${CLIENTS} at a time (files/s)`,
          files,
          chunks: [randomBytes(1024)],
          amount: files,
        },
        {
          title: `${mebibytes} MiB (MB/s)`,
          files: 1,
          chunks: large,
          amount: (mebibytes * CHUNK_BYTES) / 1e6,
        },
      ];
      const rows: string[][] = [];
      for (const load of loads) rows.push(...(await measure(testbed.fs, web, load, rounds)));
      printTable(["One replica", "WebHDFS", "Native", "Ratio"], rows);
    }),
  );
