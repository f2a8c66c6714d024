import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "@commander-js/extra-typings";
import { type LocalCluster, withCluster } from "../cluster/local-cluster.js";
import {
  bestOf,
  example,
  machine,
  note,
  positiveInteger,
  printTable,
  seconds,
  withScratch,
} from "../harness/index.js";

const SMALL = 10;
const LINE = "one line for each map\n";

type Request = readonly [what: string, path: string];

export const command = new Command()
  .description("Time the HTTP API on a cluster with a small and a large job, and a small and a large folder.")
  .option("--tasks <n>", "the large job's maps", positiveInteger, 10_000)
  .option("--files <n>", "the large folder's files", positiveInteger, 10_000)
  .option("--rounds <n>", "the best of this many counts", positiveInteger, 5)
  .action(async ({ tasks, files, rounds }) => {
    console.log(`${machine()}.\n`);
    await withScratch((scratch) =>
      withCluster(["--nodes", "2"], async (cluster) => {
        const requests: Request[] = [];
        for (const maps of [SMALL, tasks]) requests.push(...(await addJob(cluster, scratch, maps)));
        for (const count of [SMALL, files]) requests.push(await addFolder(cluster, scratch, count));
        for (const path of ["/api/jobs", "/api/nodes", "/api/hdfs", "/metrics"])
          requests.push([`\`${path}\``, path]);

        const { dashboard, token } = JSON.parse(await cluster.command("token", "--api", "view", "--json"));
        const timed = (path: string) => () => seconds(() => readAllPages(new URL(path, dashboard), token));
        const best = await bestOf(
          rounds,
          requests.map(([what, path]) => [what, timed(path)] as const),
        );
        printTable(
          ["Request, with all its pages", "Milliseconds"],
          Array.from(best, ([what, time]) => [what, (1000 * time).toFixed(1)]),
        );
      }),
    );
  });

async function addJob({ command }: LocalCluster, scratch: string, maps: number): Promise<Request[]> {
  note(`Running a job of ${maps} maps`);
  const input = join(scratch, `lines-${maps}`);
  await writeFile(input, LINE.repeat(maps));
  await command("run", example("wordcount"), input, "--split-size", `${LINE.length}`, "--reducers", "1");
  const { jobId, maps: ran } = JSON.parse(await command("job list", "--json")).at(-1);
  const job = `job of ${ran.total} maps`;
  return [
    [`A ${job}`, `/api/jobs/${jobId}`],
    [`The attempts of a ${job}`, `/api/jobs/${jobId}/attempts`],
    [`A task's log in a ${job}`, `/api/attempts/${jobId.replace("job", "attempt")}_m_000000_0/log`],
  ];
}

async function addFolder({ command }: LocalCluster, scratch: string, files: number): Promise<Request> {
  note(`Making a folder of ${files} files`);
  const name = `folder-${files}`;
  await mkdir(join(scratch, name));
  for (let file = 0; file < files; file++) await writeFile(join(scratch, name, `part-${file}`), "");
  await command("fs", "-put", join(scratch, name), `/${name}`);
  return [`A folder of ${files} files`, `/api/files?path=/${name}`];
}

async function readAllPages(url: URL, token: string): Promise<void> {
  for (;;) {
    const response = await fetch(url, { headers: { Authorization: `Bearer ${token}` } });
    const text = await response.text();
    if (!response.ok) throw new Error(`${url.pathname}: ${text}`);
    const { next } = text.startsWith("{") && JSON.parse(text);
    if (!next) return;
    url.searchParams.set("after", next);
  }
}
