import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Option } from "@commander-js/extra-typings";
import { type CommandLine, checkoutPath, run } from "./commands.js";

/** Real Hadoop and Spark, behind a script that takes `install` and `hadoop|spark WORKLOAD IN OUT`. */
export interface Peers {
  job(engine: "hadoop" | "spark", workload: string, input: string, output: string): CommandLine;
  generate(workload: string, megabytes: number, folder: string, seed: number): CommandLine;
}

export const peerOption = new Option("--peer <script>", "the script that runs Hadoop and Spark")
  .env("TUSKER_PEER")
  .default(checkoutPath("../shared/peers/peer"));

/** Installs the peers, so that no timed run pays for it. Without their script, says so on stdout. */
export async function findPeers(path: string): Promise<Peers | undefined> {
  const script = resolve(path);
  if (!existsSync(script)) {
    console.log(`Skipping Hadoop and Spark: there is no ${script}. Set --peer or TUSKER_PEER.\n`);
    return undefined;
  }
  await run([script, "install"]);
  const generator = join(dirname(script), "generate.mjs");
  return {
    job: (...args) => [script, ...args],
    generate: (...args) => [process.execPath, generator, ...args.map(String)],
  };
}
