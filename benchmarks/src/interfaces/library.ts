import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type CommandLine,
  checkoutPath,
  digestFolder,
  example,
  fail,
  run,
  seconds,
  tusker,
} from "../harness/index.js";
import { generateInput } from "../workloads/inputs.js";
import { measure, type Row, type Setup } from "./measurement.js";

const PROGRAM = `import { runJob } from "${pathToFileURL(checkoutPath("apps/cluster/dist/index.js"))}";
const [job, input, output] = process.argv.slice(2);
await runJob(job, { inputs: [input], output, overwrite: true });
`;

/** A program that counts words with `runJob`, beside the command. */
export async function library({ scratch, rounds, scale, seed }: Setup): Promise<Row[]> {
  const program = join(scratch, "program.mjs");
  await writeFile(program, PROGRAM);
  const job = example("wordcount");
  const timed = (command: CommandLine) => (): Promise<number> => seconds(() => run(command));
  const rows: Row[] = [];
  for (const megabytes of [1, 100 * scale]) {
    const input = join(scratch, `input-${megabytes}`);
    const [ours, theirs] = [`${input}-library`, `${input}-command`];
    await generateInput("wordcount", megabytes, input, seed);
    rows.push(
      await measure(
        rounds,
        [`\`runJob\` to a folder, ${megabytes} MB`, timed([process.execPath, program, job, input, ours])],
        ["`tusker run -o`", timed(tusker("run", job, input, "-o", theirs, "--overwrite"))],
      ),
      await measure(
        rounds,
        [`\`runJob\` to records, ${megabytes} MB`, timed([process.execPath, program, job, input])],
        ["`tusker run` to stdout", timed(tusker("run", job, input))],
      ),
    );
    if ((await digestFolder(ours)) !== (await digestFolder(theirs)))
      fail("runJob wrote other records than the command.");
  }
  return rows;
}
