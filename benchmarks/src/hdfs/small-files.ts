import { bestOf, printTable, ratio, seconds } from "../harness/index.js";
import { concurrently, startHdfs, type Testbed } from "./testbed.js";

const DATA_NODES = 4;
const CLIENTS = 64;
const KIBIBYTE = [Buffer.alloc(1024)];

const KINDS = [
  { title: "Empty", files: 20_000, bytes: [], replication: 1 },
  { title: "1 KiB, one replica", files: 2000, bytes: KIBIBYTE, replication: 1 },
  { title: `1 KiB, on all ${DATA_NODES} nodes`, files: 600, bytes: KIBIBYTE, replication: 10 },
];

export async function smallFiles(testbed: Testbed, { rounds }: { rounds: number }): Promise<void> {
  await startHdfs(testbed, DATA_NODES);
  let folders = 0;
  const rows: string[][] = [];
  for (const { title, files, bytes, replication } of KINDS) {
    async function secondsPerFile(count: number, clients: number): Promise<number> {
      const folder = `/${folders++}`;
      const create = (index: number): Promise<void> =>
        testbed.fs.write(`${folder}/${index}`, bytes, { replication });
      return (await seconds(() => concurrently(count, clients, create))) / count;
    }
    const best = await bestOf(rounds, [
      ["alone", () => secondsPerFile(files / 10, 1)],
      ["together", () => secondsPerFile(files, CLIENTS)],
    ]);
    const [alone, together] = [best.get("alone")!, best.get("together")!];
    rows.push([title, (1000 * alone).toFixed(2), (1 / together).toFixed(0), ratio(alone / together)]);
  }
  printTable(["Files", "One client (ms a file)", `${CLIENTS} clients (files/s)`, "Ratio of rates"], rows);
}
